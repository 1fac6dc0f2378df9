import { Input, ms, Output, RealtimeClock, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig } from './fixtures/rig.ts';

/** Gives `[captured, arrived]` for each answer of a planner that keeps only the newest sample. */
function planning(rig) {
  const planner = rig.op('planner', () => ({ in: new Input(t.f64), out: new Output(t.f64) }), {
    compute() {
      return this.out.emit(this.in.receiveData().unwrap());
    },
  });
  const { out } = rig.timed('scan', [0, 30, 60, 200]);
  rig.graph.addFlow(out, planner.in, { queuePolicy: 'dropOldest', queueDepth: 1 });
  const answers = [];
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute(ctx) {
      answers.push([ctx.activationTime / 1e6, ctx.clock.now() / 1e6]);
    },
  });
  rig.graph.addFlow(planner.out, sink.in);
  return answers;
}

test('an operator answers late by its cost, and is busy meanwhile', async () => {
  const rig = new Rig();
  const answers = planning(rig);
  await rig.run({ simulatedCost: { planner: ms(80) } });
  expect(answers).toEqual([
    [0, 80],
    [60, 160],
    [200, 280],
  ]);
});

test('a cost may depend on the time, and a stop does not wait for it', async () => {
  const rig = new Rig();
  const answers = planning(rig);
  const end = rig.op('end', () => ({ in: new Input(t.f64) }), {
    compute: (ctx) => ctx.requestStop(),
  });
  rig.graph.addFlow(rig.timed('alarm', [500]).out, end.in);
  const planner = (time) => (time < ms(50) ? ms(1) : ms(60_000));
  expect(await rig.run({ simulatedCost: { planner } })).toMatchObject({
    state: 'stopped',
    tokens: [],
  });
  expect(answers).toEqual([
    [0, 1],
    [30, 31],
  ]);
});

test.each([
  [{ planer: ms(80) }, undefined, "did you mean 'planner'"],
  [{ planner: 80 }, undefined, 'ms(80)'],
  [{ planner: '80ms' }, undefined, 'must be a duration'],
  [{ planner: ms(80) }, new RealtimeClock(), 'SimulatedClock'],
])('%j is refused', async (simulatedCost, clock, advice) => {
  const rig = new Rig(clock);
  planning(rig);
  const { tokens, detail } = await rig.run({ simulatedCost });
  expect(tokens).toEqual(['RUNTIME_OPTION_INVALID']);
  expect(detail.message).toContain(advice);
});

test('a function that gives no duration is named', async () => {
  const rig = new Rig();
  planning(rig);
  const result = await rig.run({ simulatedCost: { planner: () => undefined } });
  expect(JSON.stringify(result.detail)).toContain('simulatedCost of planner must give a duration');
});
