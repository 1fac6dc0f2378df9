import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { openOutput } from '@hsdk/files';
import { Contract, Input, ms, Operator, Output, onClock, t } from '@hsdk/graph';
import { replay, withRecordedSources } from '@hsdk/mcap';
import { run, type Session } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { newFile, newGraph, record, source, stage } from '../scratch.ts';

class Writer extends Operator {
  in = new Input(t.f64);
  file = undefined;
  constructor(readonly path) {
    super();
  }
  setup(spec) {
    spec.on('dispose', () => void this.file?.keep());
  }
  start(ctx) {
    this.file = openOutput(this.path, { overwrite: true, inputs: ctx.inputFiles });
  }
  compute() {
    this.file.writeSync(Buffer.from(`${this.in.receiveData().unwrap()}`));
  }
  async finish(ctx) {
    await ctx.sleep(0);
    if (!ctx.cutShort) this.file.commitSync();
  }
}

function copying(path, each = (_) => {}) {
  const graph = newGraph();
  const numbers = source(graph, 'numbers', t.f64, [1, 2, 3, 4, 5]);
  const { out } = stage(graph, 'copy', numbers, [t.f64, t.f64], (x, out) => {
    each(x);
    return out.emit(x);
  });
  graph.addFlow(out, graph.op(Writer, 'writer', path).in);
  return graph;
}

function oldFile() {
  const path = newFile();
  writeFileSync(path, 'old');
  return path;
}

async function interrupted(make) {
  let session: Session;
  const graph = make((x) => x === 2 && session.requestStop({ drain: true }));
  const during = (it) => {
    session = it;
  };
  return (await record(graph, { during })).file;
}

const whole = (await record(copying(newFile()))).file;

describe.each([
  ['an exact', (file, plan) => replay(file, plan, { sinks: true })],
  ['a fresh', (file, plan) => run(withRecordedSources(file, plan, { sinks: true }))],
])('%s replay', (_, play) => {
  async function leftBy(file) {
    const path = oldFile();
    await play(file, compile(copying(path)));
    return readFileSync(path, 'utf8');
  }

  test('replaces a file with a whole result', async () => {
    expect(await leftBy(whole)).toBe('12345');
  });

  test('does not if the recorded run was cut short', async () => {
    expect(await leftBy(await interrupted((each) => copying(newFile(), each)))).toBe('old');
  });

  test('does not if the recorded run failed', async () => {
    const { file, state } = await record(copying(newFile(), (x) => x === 3 && JSON.parse('')));
    expect([state, await leftBy(file)]).toEqual(['failed', 'old']);
  });

  test('never replaces its own recording', async () => {
    const { file } = await record(copying(newFile()));
    const before = readFileSync(file);
    await play(file, compile(copying(file)));
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

test('a fresh replay of a cut recording replaces no file', async () => {
  const [cut, path] = [newFile(), oldFile()];
  const bytes = readFileSync(whole);
  // The footer says where the summary begins. The data's end record is just before it.
  const summaryStart = Number(bytes.readBigUInt64LE(bytes.length - 28));
  writeFileSync(cut, bytes.subarray(0, summaryStart - 14));
  expect(await run(withRecordedSources(cut, compile(copying(path)), { sinks: true }))).toBe(0);
  expect(readFileSync(path, 'utf8')).toBe('old');
});

test('an operator that says how its run ended replays alike', async () => {
  class Ending extends Operator {
    in = new Input(t.f64);
    out = new Output(t.array(t.bool, 2));
    constructor(readonly each) {
      super();
    }
    compute() {
      this.each(this.in.receiveData().unwrap());
    }
    finish(ctx) {
      return this.out.emit([ctx.stopping, ctx.cutShort]);
    }
  }
  const make = (each) => {
    const graph = newGraph();
    const { out } = source(graph, 'numbers', t.f64, [1, 2, 3, 4, 5]);
    graph.addFlow(out, graph.op(Ending, 'ending', each).in);
    return graph;
  };
  const report = await replay(await interrupted(make), compile(make(() => {})));
  expect(report).toMatchObject({ outcome: 'identical', compared: 1 });
});

test.each([
  [Infinity, 'old'],
  [1, '7'],
])('a device that fails to start %d times leaves %s in the file', async (failures, wanted) => {
  let left = failures;
  class Device extends Operator {
    out = new Output(t.f64);
    sent = false;
    contract() {
      return new Contract()
        .trigger(onClock({ period: ms(10) }))
        .restartOnFailure({ attempts: Infinity });
    }
    start() {
      if (left-- > 0) throw new Error('no device');
    }
    compute() {
      if (!this.sent) this.out.emit(7).unwrap();
      this.sent = true;
    }
  }
  const [graph, path] = [newGraph(), oldFile()];
  graph.addFlow(graph.op(Device, 'device').out, graph.op(Writer, 'writer', path).in);
  await run(compile(graph), { duration: ms(500) });
  expect(readFileSync(path, 'utf8')).toBe(wanted);
});
