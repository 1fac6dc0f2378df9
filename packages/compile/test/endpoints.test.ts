import { checkEndpoints, compile, diffPlans, endpointCatalog } from '@hsdk/compile';
import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { expect, it } from 'vitest';
import { tokensOf } from './rig.ts';

function bridge(from, to, { type = t.f64, named = true, flow = {} } = {}) {
  const graph = new Graph('bridge', { defaultClock: new RealtimeClock() });
  const name = (it) => (named ? { name: it } : {});
  graph.addFlow(
    graph.importTopic(from, type, name('in')),
    graph.exportTopic(to, type, name('out')),
    flow,
  );
  return graph;
}

it('lists each endpoint with its name, URI, direction, payload and policy', () => {
  const plan = compile(bridge('ipc://a', 'nats://host/b', { flow: { queuePolicy: 'dropOldest' } }));
  const common = {
    naming: 'given',
    payload: { kind: 'f64', identity: 'f64' },
    policy: 'dropOldest',
  };
  expect(tokensOf(plan)).toEqual([]);
  expect(endpointCatalog(plan).endpoints).toEqual([
    { ...common, name: 'in', uri: 'ipc://a', direction: 'import', operator: 0 },
    { ...common, name: 'out', uri: 'nats://host/b', direction: 'export', operator: 1 },
  ]);
  const changes = diffPlans(
    compile(bridge('ipc://a', 'ipc://b')),
    compile(bridge('ipc://a', 'ipc://c')),
  );
  expect(changes).toMatchObject([
    { part: 'endpoint', path: 'out', field: 'uri', after: 'ipc://c' },
  ]);
});

it('warns of a generated name, or rejects it by profile, until it is pinned', () => {
  const graph = bridge('ipc://a', 'ipc://b', { named: false });
  const twice = (token) => [token, token];
  expect(tokensOf(compile(graph))).toEqual(twice('ENDPOINT_NAME_GENERATED_PIN_RECOMMENDED'));
  for (const profile of ['robotics', 'realtime'])
    expect(tokensOf(compile(graph, { profile }))).toEqual(
      twice('ENDPOINT_NAME_GENERATED_PIN_REQUIRED'),
    );
  const [{ name }] = compile(graph).graph().endpoints;
  const pinned = compile(graph, {
    profile: 'robotics',
    endpointPins: { [name]: 'x', 'ipc://b': 'y' },
  });
  expect(tokensOf(pinned)).toEqual([]);
  expect(pinned.graph().endpoints).toMatchObject([{ name: 'x', naming: 'pinned' }, { name: 'y' }]);
  const endpointPins = { 'ipc://a': 'x', 'ipc://b': 'x', 'ipc://c': 'z' };
  expect(tokensOf(compile(graph, { endpointPins }))).toEqual([
    'ENDPOINT_PIN_UNUSED',
    'ENDPOINT_NAME_DUPLICATE',
  ]);
  expect(() => compile(graph, { endpointPins: { 'ipc://a': '' } })).toThrow('endpointPins');
});

it("checks a plan against a peer's plan, catalog or saved text", () => {
  const plan = compile(bridge('ipc://a', 'ipc://b'));
  const peer = compile(bridge('ipc://b', 'ipc://c', { type: t.f32 }));
  const saved = `\uFEFF${JSON.stringify(endpointCatalog(peer))}`;
  for (const form of [peer, peer.json(), endpointCatalog(peer), saved]) {
    expect(checkEndpoints(plan, form)).toMatchObject([
      {
        token: 'ENDPOINT_TYPE_MISMATCH',
        required: 'f32',
        provided: 'f64',
        source: { operator: 1 },
      },
    ]);
  }
  expect(checkEndpoints(plan, compile(bridge('ipc://b', 'ipc://a')))).toEqual([]);
  expect(checkEndpoints(plan, plan)).toMatchObject([{ token: 'ENDPOINT_EXPORT_DUPLICATE' }]);
  for (const bad of ['{', 'null', '{}', saved.replace('"uri"', '"url"')])
    expect(() => checkEndpoints(plan, bad)).toThrow('cannot be read');
});

it('lets a tensor cross where it would flow', () => {
  const frames = (from, to, axis) =>
    compile(bridge(from, to, { type: t.tensor({ dtype: 'u8', shape: [axis] }) }));
  expect(
    checkEndpoints(frames('ipc://a', 'ipc://b', 4), frames('ipc://b', 'ipc://c', { max: 8 })),
  ).toEqual([]);
  expect(
    checkEndpoints(frames('ipc://a', 'ipc://b', { max: 8 }), frames('ipc://b', 'ipc://c', 4)),
  ).toHaveLength(1);
});

it('checks the topics within one graph too', () => {
  const graph = bridge('ipc://a', 'ipc://b');
  graph.importTopic('ipc://b', t.u8, { name: 'back' });
  expect(tokensOf(compile(graph))).toEqual(['ENDPOINT_TYPE_MISMATCH']);
});
