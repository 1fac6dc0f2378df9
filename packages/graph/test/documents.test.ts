import { inspect } from 'node:util';
import { Graph, limits, Param } from '@hsdk/graph';
import { parseParams } from '@hsdk/graph/params';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { paramsOf, refused, refusedBy, withFields } from './support.ts';

const Tuned = withFields(() => ({
  gain: new Param(z.number()),
  extra: new Param(z.unknown()),
  token: new Param(z.string().length(3), { sensitive: true }),
}));

class Rig extends Graph {
  compose() {
    this.op(Tuned, 'fusion');
  }
}

function rigGraph() {
  const graph = new Graph('robot');
  graph.embed(Rig, 'rig');
  graph.op(Tuned, 'camera');
  return graph;
}

function load(text, file = 'p.yaml', graph = rigGraph()) {
  graph.setParamsByPath(parseParams(text, { file }));
  return paramsOf(graph);
}

const INVALID = 'GRAPH_PARAMETER_DOCUMENT_INVALID';

test.each([
  ['a flat path', 'rig/fusion:\n  gain: 2\n'],
  ['nested names', 'rig:\n  fusion:\n    gain: 2'],
  ['op.param', 'rig/fusion.gain: 2'],
  ['dots throughout', 'rig.fusion.gain: 2'],
  ['a mixture', 'rig:\n  fusion.gain: 2.0'],
  ['a byte order mark and CRLF', '\ufeff# note\r\nrig/fusion:\r\n  gain: 2\r\n'],
  ['CR alone', 'rig/fusion:\r  gain: 2\r'],
  ['document marks', '---\nrig/fusion: { gain: 2 }\n---\n'],
  ['a section that is commented out', 'camera:\n  # gain: 1\nrig/fusion.gain: 2'],
  ['JSON', '{"rig/fusion":{"gain":2}}', 'p.json'],
  ['JSON from Windows', '\ufeff{\r\n\t"rig": {\r\n\t\t"fusion.gain": 2e0\r\n\t}\r\n}', 'P.JSON'],
])('%s', (_, text, file) => {
  expect(load(text, file)).toEqual({ 'rig/fusion': { gain: 2 }, camera: {} });
});

test('an empty document sets nothing', () => {
  for (const text of ['', '# nothing yet\n', '---\n', '{}']) expect(parseParams(text)).toEqual({});
});

test('anchors and merges work', () => {
  expect(load('camera: &base { gain: 1, extra: 5 }\nrig/fusion:\n  <<: *base\n  gain: 2')).toEqual({
    camera: { gain: 1, extra: 5 },
    'rig/fusion': { gain: 2, extra: 5 },
  });
});

test('values stay as they were written', () => {
  const { camera } = load('camera.extra: { a.b: no, 007: 1520531124150444163, __proto__: [1] }');
  expect(Object.entries(camera.extra)).toEqual([
    ['a.b', 'no'],
    ['007', 1520531124150444163n],
    ['__proto__', [1]],
  ]);
});

test.each([
  [
    'GRAPH_PARAMETER_UNKNOWN',
    'camera.gain: 1\nrig:\n  fuison: {}',
    `3: rig has no operator "fuison"; did you mean 'fusion'?`,
  ],
  ['GRAPH_PARAMETER_UNKNOWN', 'camera:\n  gain: 1\n  exrta: 1', '3: camera has no parameter'],
  ['GRAPH_PARAMETER_INVALID', 'camera.gain: 1\n\nrig/fusion:\n  gain: 1,5', '4: rig/fusion.gain'],
  [INVALID, 'camera:\n  gain: 1\n  "gain": 2', '3: this key is already on line 2'],
  [INVALID, 'camera:\n  gain: 1\ncamera.gain: 2', '3: camera.gain is set twice'],
  [INVALID, 'camera: 5', '1: camera needs an object'],
  [INVALID, '```yaml\ncamera.gain: 1\n```', '1: this is a Markdown code fence'],
  [INVALID, 'camera:\n  gain:\u00a01\n  extra: 1', '2: a no-break space'],
  [INVALID, '// note\ncamera.gain: 1', '1: this is a JavaScript comment'],
  [INVALID, '- camera', '1: the top level'],
  [INVALID, 'camera:\n\tgain: 1', '2: a tab'],
  [INVALID, 'camera.gain: 1\n---\ncamera.gain: 2', '3: a second document'],
  [INVALID, 'camera.gain: 1\ncamera.extra: caf\ufffd', '2: this is not UTF-8'],
])('%s for %j', (token, text, message) => {
  const graph = rigGraph();
  refusedBy(graph, () => load(text, 'p.yaml', graph), token, `p.yaml:${message}`);
});

test('JSON is held to quotes and to unique keys', () => {
  refused(() => load('{\n"camera.extra": tru\n}', 'p.json'), INVALID, 'p.json:2: this is not JSON');
  refused(() => parseParams('{"a": {},\n"a": {}}'), INVALID, 'line 2: this key is already');
});

test.each([
  'camera:\n  token: hunter2',
  'camera:\n  token:hunter2',
  'camera: { token:hunter2 }',
  'camera: { token: abc,hunter2 }',
  'camera:\n  token: *hunter2',
  'camera:\n  token: !hunter2',
  'camera:\n  token: @hunter2',
  'camera:\n  token: |hunter2',
  'camera:\n  token: "hunter2',
  'camera:\n  token: "\\Uhunter2"',
  'camera:\n  token: hunter2: x',
  'camera:\n  token: hunter2\n  token: hunter2',
  'camera:\n  gain: 1\n   token: hunter2',
  'camera:\n  gain:\n    token: hunter2',
])('the refusal of %j gives the line and not the secret', (text) => {
  let shown = '';
  try {
    load(text);
  } catch (error) {
    shown = inspect(error);
  }
  expect(shown).toMatch(/p\.yaml:\d: /);
  expect(shown).not.toContain('hunter2');
});

test('documents past the limits are refused', () => {
  const levels = Array.from({ length: 40 }, (_, i) => `k${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);
  refused(() => parseParams(['k0: &a0 [1]', ...levels].join('\n')), INVALID, 'aliases');
  refused(() => parseParams(`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`), INVALID, 'nested');
  refused(() => parseParams('#'.repeat(limits.documentLength + 1)), INVALID, 'characters');
  refused(() => parseParams(Buffer.from('a: 1')), INVALID, 'utf8');
});

test('a document may be a plain object', () => {
  const graph = rigGraph();
  graph.setParamsByPath({ 'rig/fusion': { gain: 2 } });
  expect(paramsOf(graph)['rig/fusion']).toEqual({ gain: 2 });
  refusedBy(graph, () => graph.setParamsByPath(null), INVALID, 'robot needs an object');
});

test('aliases that would expand without bound are refused', () => {
  const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
  const doubling = `a0: &a0 []\n${lines(40, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}`;
  const merges = `a: &a\n${lines(500, (i) => `  k${i}: 1`)}\n${lines(500, (i) => `b${i}: { <<: *a }`)}`;
  for (const text of [doubling, merges]) expect(() => parseParams(text)).toThrow('expand too far');
  expect(() => parseParams('a: &a [*a]')).toThrow('line 1: an alias stands within its own anchor');
});

test('an alias means the latest anchor of its name', () => {
  const text = 'a: &outer [&n 1]\nb: &n 2\nc: *outer\nd: *n';
  expect(parseParams(text)).toEqual({ a: [1], b: 2, c: [1], d: 2 });
});

test('blocks nested beyond the stack are refused', () => {
  refused(() => parseParams(`a:\n  ${'- '.repeat(20_000)}1\nb: 2`), INVALID, 'nested too deeply');
});
