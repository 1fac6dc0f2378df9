import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import {
  Contract,
  drainAll,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { replay, withRecordedSources } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { expect, test, vi } from 'vitest';
import { EPOCH_NS, newGraph, record, source, stage } from '../scratch.ts';

const Pose = t.struct('Pose', { at: t.array(t.f64, 2) });
const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
const place = (x, out) => out.emit({ at: [x, 2 * x] });
const tokensOf = ({ diagnostics }) => diagnostics.map(({ token }) => token);

function chain({ first = place, got = [], values = [1, 2, 3] } = {}) {
  const graph = newGraph();
  const placed = stage(
    graph,
    'place',
    source(graph, 'sensor', t.f64, values),
    [t.f64, Pose],
    first,
  );
  const summed = stage(graph, 'sum', placed, [Pose, t.f64], ({ at }, out) =>
    out.emit(at[0] + at[1]),
  );
  stage(
    graph,
    'sink',
    summed,
    [t.f64, t.f64],
    (sum, _, ctx) => void got.push([sum, ctx.clock.toEpochNs(ctx.clock.now())]),
  );
  return graph;
}

const recorded = await record(chain());
const replayed = (options, more?) =>
  replay(recorded.file, compile(chain({ values: [9], ...options })), more);

test('an unchanged pipeline gets what it got, from the file and not from its source', async () => {
  const got = [];
  const report = await replayed({ got });
  expect(report).toMatchObject({
    outcome: 'identical',
    activations: 9,
    compared: 6,
    diagnostics: [],
  });
  expect(got).toEqual([
    [3, EPOCH_NS],
    [6, EPOCH_NS + 1_000_000n],
    [9, EPOCH_NS + 2_000_000n],
  ]);
  expect(report.planChanges.join()).toContain('sensor');
});

test.each([
  [
    (out) => out.emit({ at: [2, 5] }),
    { port: 'place.out', sequence: 1, what: 'value.at[1]', recorded: '4', replayed: '5' },
  ],
  [
    (out) => out.emit({ at: [2, 4] }, 7),
    { what: 'capture time', recorded: '1000000 ns', replayed: '7 ns' },
  ],
  [() => {}, { port: 'place.out', sequence: 1, what: 'presence', replayed: 'no sample' }],
  [(out) => out.emit('no pose'), { what: 'outcome', recorded: 'success', replayed: 'a failure' }],
])('the first difference is named, and nothing runs after it (%#)', async (second, difference) => {
  const got = [];
  const report = await replayed({
    got,
    first: (x, out) => (x === 2 ? second(out) : place(x, out)),
  });
  expect(report).toMatchObject({
    outcome: 'different',
    difference: { operator: 'place', activation: 1, activationTime: 1e6, ...difference },
  });
  expect(got).toHaveLength(1);
});

test('a sample that the recorded run did not have is a difference', async () => {
  const { file } = await record(chain({ first: () => {} }));
  const { difference } = await replay(file, compile(chain()));
  expect(difference).toMatchObject({
    what: 'presence',
    recorded: 'no sample',
    replayed: '{ at: [ 1, 2 ] }',
  });
});

test('large tensors are compared by checksum, and may be forwarded and retained', async () => {
  const Block = t.tensor({ dtype: 'f32', shape: [1000] });
  class Delay extends Operator {
    in = new Input(Block, { retain: 2 });
    out = new Output(Block, { forwards: [this.in] });
    held;
    compute() {
      const { held } = this;
      this.held = this.in.receiveData().unwrap().retain();
      if (held) this.out.emit(held).unwrap();
      held?.release();
    }
  }
  const compose = (last) => {
    const graph = newGraph();
    const filled = stage(
      graph,
      'fill',
      source(graph, 'sensor', t.f64, [1, 2, 3]),
      [t.f64, Block],
      (x, out) => {
        const loan = out.allocateTensor().unwrap();
        loan.data.fill(x)[999] = last;
        return out.emit(loan);
      },
    );
    graph.addFlow(filled.out, graph.op(Delay, 'delay').in);
    return graph;
  };
  const { file } = await record(compose(0));
  expect(await replay(file, compile(compose(0)))).toMatchObject({
    outcome: 'identical',
    compared: 5,
  });
  expect((await replay(file, compile(compose(1)))).difference.recorded).toMatch(
    /4008 bytes with CRC-32/,
  );
});

test('a crash comes again, and its fix is a difference', async () => {
  const crash = (x, out) => (x === 2 ? x.no.such : place(x, out));
  const { file, state } = await record(chain({ first: crash }));
  const report = await replay(file, compile(chain({ first: crash })));
  expect([state, report.outcome, tokensOf(report)]).toEqual([
    'failed',
    'identical',
    ['RUNTIME_OPERATOR_CALLBACK_FAILED'],
  ]);
  expect((await replay(file, compile(chain()))).outcome).toBe('different');
});

test('a compute that waited for the stop does not wait for ever', async () => {
  const waiting = vi.fn(async (x, out, ctx) => {
    await once(ctx.signal, 'abort');
    return place(x, out);
  });
  const during = async (session) => {
    await vi.waitUntil(() => waiting.mock.calls.length > 0, 10_000);
    session.requestStop();
  };
  const { file } = await record(chain({ first: waiting }), { during });
  expect(await replay(file, compile(chain({ first: waiting })))).toMatchObject({
    outcome: 'incomplete',
    activations: 1,
  });
});

test('parameters and restarts come between the same activations, and secrets stay out', async () => {
  let change = () => {};
  class Scale extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    gain = new Param(anything, { default: 1, mutable: 'runtime' });
    key = new Param(anything, { default: '', mutable: 'restart', sensitive: true });
    offset = 0;
    start(ctx) {
      this.offset += 100 + ctx.clock.now();
    }
    async compute(ctx) {
      const x = this.in.receiveData().unwrap();
      change(x);
      await ctx.sleep(ms(0.25));
      return this.out.emit(x * this.gain.value + this.offset);
    }
    finish() {
      return this.out.emit(this.offset);
    }
  }
  const graph = newGraph();
  const scale = graph.op(Scale, 'scale');
  graph.setParams(scale, { key: 'first secret' });
  graph.addFlow(source(graph, 'sensor', t.f64, [1, 2, 3, 4]).out, scale.in);
  const changes = { 1: { gain: 5 }, 2: { key: 'second secret' } };
  const during = (session) => {
    change = (x) => changes[x] && session.updateParams('scale', changes[x]);
  };
  const { file, session } = await record(graph, { during });
  change = () => {};
  const report = await replay(file, compile(graph));
  expect(session.stats().operators.scale.restarts).toBe(1);
  expect([report.outcome, report.compared, tokensOf(report)]).toEqual([
    'identical',
    5,
    ['REPLAY_PARAMETER_WITHHELD'],
  ]);
  expect(readFileSync(file, 'latin1')).not.toContain('secret');
});

test("a sensitive parameter's default is redacted, as it is in a run", async () => {
  let fails = false;
  class Login extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    key = new Param(anything, { default: 'hunter22', sensitive: true });
    start() {
      if (fails) throw new Error(`${this.key.value} was refused`);
    }
    compute() {}
  }
  const graph = newGraph();
  graph.addFlow(source(graph, 'sensor', t.f64, [1]).out, graph.op(Login, 'login').in);
  const { file } = await record(graph);
  fails = true;
  const text = JSON.stringify(await replay(file, compile(graph)));
  expect(text).toContain('[redacted] was refused');
  expect(text).not.toContain('hunter22');
});

test('a change to a URL is replayed without its credentials, and with a warning', async () => {
  let change = () => {};
  class Link extends Operator {
    url = new Param(anything, { default: 'udp://first', mutable: 'runtime' });
    in = new Input(t.f64);
    out = new Output(t.string);
    compute() {
      change();
      return this.out.emit(new URL(this.url.value).host);
    }
  }
  const graph = newGraph();
  graph.addFlow(source(graph, 'sensor', t.f64, [1, 2, 3]).out, graph.op(Link, 'link').in);
  const during = (session) => {
    change = () => session.updateParams('link', { url: 'rtsp://admin:secret@second/secret' });
  };
  const { file } = await record(graph, { during });
  change = () => {};
  const report = await replay(file, compile(graph));
  expect([report.outcome, tokensOf(report)]).toEqual(['identical', ['REPLAY_URL_WITHHELD']]);
  expect(readFileSync(file, 'latin1')).not.toContain('secret');
});

test('only runs one operator, with those that must make its inputs', async () => {
  expect((await replayed({}, { only: 'place' })).operators).toEqual(['place']);
  expect((await replayed({}, { only: 'sum' })).operators).toEqual(['place', 'sum']);
  const { file } = await record(chain(), { ports: ['place.out'] });
  const first = vi.fn();
  const report = await replay(file, compile(chain({ first })), { only: 'sum' });
  expect(report).toMatchObject({ outcome: 'identical', operators: ['sum'], compared: 3 });
  expect(tokensOf(await replay(file, compile(chain({ first }))))).toEqual(['REPLAY_PARTIAL']);
  expect(first).not.toHaveBeenCalled();
  for (const only of ['summ', 'sensor', 'place']) {
    await expect(replay(file, compile(chain()), { only })).rejects.toThrow(
      'REPLAY_OPERATOR_UNAVAILABLE',
    );
  }
});

test('an aborted signal stops it', async () => {
  const controller = new AbortController();
  const report = await replayed({ first: () => controller.abort() }, { signal: controller.signal });
  expect(report).toMatchObject({ outcome: 'stopped', activations: 1, difference: undefined });
});

test('a graph that is wired anew is refused, but can be fed the recorded sources', async () => {
  const got = [];
  const compose = (name) => {
    const graph = newGraph();
    stage(
      graph,
      'other',
      source(graph, name, t.f64, [9]),
      [t.f64, t.f64],
      (x, _, ctx) => void got.push([x, ctx.activationTime, ctx.clock.toEpochNs(ctx.clock.now())]),
    );
    return compile(graph);
  };
  await expect(replay(recorded.file, compose('sensor'))).rejects.toThrow('REPLAY_GRAPH_CHANGED');
  expect(await run(withRecordedSources(recorded.file, compose('sensor')))).toBe(0);
  expect(got).toEqual([0, 1, 2].map((at) => [at + 1, at * 1e6, EPOCH_NS + BigInt(at * 1e6)]));
  expect(() => withRecordedSources(recorded.file, compose('renamed'))).toThrow(
    'REPLAY_SOURCE_MISSING',
  );
});

test('fresh ticks begin where the recorded ones did, and not during startup', async () => {
  const ticks = [];
  class Ticker extends Operator {
    in = new Input(t.f64);
    contract() {
      return new Contract().trigger(onClock({ period: ms(1) })).input(this.in, drainAll());
    }
    compute(ctx) {
      ticks.push(ctx.activationTime);
    }
  }
  const graph = new Graph('g', { defaultClock: new RealtimeClock() });
  graph.addFlow(source(graph, 'sensor', t.f64, [1, 2, 3]).out, graph.op(Ticker, 'ticker').in);
  const { file } = await record(graph);
  const [first] = ticks.splice(0);
  expect(await run(withRecordedSources(file, compile(graph)))).toBe(0);
  expect([first > 0, ticks[0]]).toEqual([true, first]);
});

test('in a fresh run, a second real-time clock has the recorded epoch too', async () => {
  const stamps = [];
  const graph = new Graph('g', { defaultClock: new RealtimeClock() });
  const clock = graph.addClock('other', new RealtimeClock());
  class Listener extends Operator {
    in = new Input(t.f64);
    contract() {
      const trigger = onClock({ period: ms(1), clock });
      return new Contract().trigger(trigger).input(this.in, drainAll()).completeAfter(1);
    }
    compute(ctx) {
      stamps.push(ctx.clock.toEpochNs(0));
    }
  }
  const sensor = source(graph, 'sensor', t.f64, [1]);
  stage(graph, 'first', sensor, [t.f64, t.f64], (_, __, ctx) => {
    stamps.push(ctx.clock.toEpochNs(0));
  });
  const { file } = await record(graph);
  const [epochNs] = stamps.splice(0);
  graph.addFlow(sensor.out, graph.op(Listener, 'added').in);
  expect(await run(withRecordedSources(file, compile(graph)))).toBe(0);
  expect(stamps).toEqual([epochNs, epochNs]);
});

test('a restart gets the clock readings of the attempt that succeeded', async () => {
  const isPlugged = [true, false, true];
  class Device extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    contract() {
      return new Contract().trigger(onEach(this.in)).restartOnFailure({ attempts: 2 });
    }
    start(ctx) {
      this.since = ctx.clock.now();
      if (isPlugged.shift() === false) throw new Error('no device');
    }
    compute() {
      if (this.in.receiveData().unwrap() === 1) throw new Error('unplugged');
      return this.out.emit(this.since);
    }
  }
  const graph = newGraph();
  graph.addFlow(source(graph, 'sensor', t.f64, [0, 1, 2]).out, graph.op(Device, 'device').in);
  const { file, state } = await record(graph);
  expect([state, isPlugged]).toEqual(['completed', []]);
  expect(await replay(file, compile(graph))).toMatchObject({ outcome: 'identical', compared: 2 });
});

test('a run whose device came late replays', async () => {
  const isPlugged = [false, false, true];
  class Device extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    contract() {
      return new Contract().trigger(onEach(this.in)).restartOnFailure({ attempts: Infinity });
    }
    start(ctx) {
      this.since = ctx.clock.now();
      if (isPlugged.shift() === false) throw new Error('no device');
    }
    compute() {
      return this.out.emit(this.since);
    }
  }
  const graph = newGraph();
  graph.addFlow(source(graph, 'sensor', t.f64, [0, 1, 2]).out, graph.op(Device, 'device').in);
  const { file, state } = await record(graph);
  expect([state, isPlugged]).toEqual(['completed', []]);
  const identical = { outcome: 'identical', compared: 3, planChanges: [] };
  expect(await replay(file, compile(graph))).toMatchObject(identical);
  isPlugged.push(false, false, true);
  expect(await replay(file, compile(graph))).toMatchObject(identical);
  isPlugged.push(false, false, false);
  expect((await replay(file, compile(graph))).outcome).toBe('failed');
});

test('a recording so long that its counts of uses are compressed loses no sample', async () => {
  const values = Array.from({ length: 70_000 }, (_, index) => index);
  const fanned = (sums) => {
    const graph = newGraph();
    const sensor = source(graph, 'sensor', t.u32, values);
    for (const at of [0, 1])
      stage(graph, `sum${at}`, sensor, [t.u32, t.u32], (n) => {
        sums[at] += n;
      });
    return graph;
  };
  const { file } = await record(fanned([0, 0]));
  const sums = [0, 0];
  expect(await replay(file, compile(fanned(sums)))).toMatchObject({ difference: undefined });
  expect(sums).toEqual([2_449_965_000, 2_449_965_000]);
});
