import { compile } from '@hsdk/compile';
import { Contract, drainAll, Input, ms, Operator, onReady, onTimer, t } from '@hsdk/graph';
import { replay, withRecordedSources } from '@hsdk/mcap';
import { run, runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { newGraph, record, source, stage } from '../scratch.ts';

function doubled(graph) {
  const sensor = source(graph, 'sensor', t.f64, [1, 2, 3]);
  return stage(graph, 'double', sensor, [t.f64, t.f64], (x, out) => out.emit(2 * x));
}

/** Notes the name of each sink any of whose code runs. */
function pipeline(touched = new Set()) {
  class Viewer extends Operator {
    in = new Input(t.f64);
    touch = () => void touched.add(this.constructor.name);
    setup(spec) {
      for (const name of ['configure', 'release']) spec.on(name, this.touch);
    }
    start = this.touch;
    compute = this.touch;
    finish = this.touch;
    stop = this.touch;
  }
  class Writer extends Viewer {
    static writesFiles = true;
  }
  const graph = newGraph();
  const { out } = doubled(graph);
  graph.addFlow(out, graph.op(Viewer, 'viewer').in);
  graph.addFlow(out, graph.op(Writer, 'writer').in);
  return graph;
}

const { file } = await record(pipeline());

describe.each([
  [undefined, ['Viewer']],
  [false, []],
  [true, ['Viewer', 'Writer']],
])('with sinks %s', (sinks, expected) => {
  test(`an exact replay runs [${expected}]`, async () => {
    const touched = new Set();
    const report = await replay(file, compile(pipeline(touched)), { sinks });
    expect(report).toMatchObject({ outcome: 'identical', compared: 3, diagnostics: [] });
    expect([...touched].sort()).toEqual(expected);
  });

  test(`a fresh replay runs [${expected}]`, async () => {
    const touched = new Set();
    const session = runAsync(withRecordedSources(file, compile(pipeline(touched)), { sinks }));
    expect(await session.wait()).toBe('completed');
    expect([...touched].sort()).toEqual(expected);
    expect(session.stats().inputs['writer.in'].delivered).toBe(3);
  });
});

test('a sink that is off cannot be the only operator', async () => {
  const plan = compile(pipeline());
  await expect(replay(file, plan, { only: 'writer' })).rejects.toThrow('--sinks');
  expect((await replay(file, plan, { only: 'writer', sinks: true })).activations).toBe(7);
  await expect(replay(file, plan, { sinks: 'no' })).rejects.toThrow('true or false');
});

test('an export needs no transport, unless it is asked for', async () => {
  const graph = newGraph();
  graph.addFlow(doubled(graph).out, graph.exportTopic('ipc://motor', t.f64, { name: 'motor' }));
  expect(await run(withRecordedSources(file, compile(graph)))).toBe(0);
  const asked = runAsync(withRecordedSources(file, compile(graph), { sinks: true }));
  await asked.wait();
  expect(asked.diagnostics()).toMatchObject([{ token: 'TOPIC_TRANSPORT_UNAVAILABLE' }]);
});

test.each([onReady, onTimer])('a sink that is off ends, though it runs %o', async (trigger) => {
  class Poller extends Operator {
    in = new Input(t.f64);
    contract() {
      return new Contract().trigger(trigger()).input(this.in, drainAll());
    }
    start(ctx) {
      ctx.wakeAfter(ms(1));
    }
    compute() {
      throw new Error('it ran');
    }
  }
  const graph = newGraph();
  graph.addFlow(doubled(graph).out, graph.op(Poller, 'poller').in);
  expect(await run(withRecordedSources(file, compile(graph), { sinks: false }))).toBe(0);
});
