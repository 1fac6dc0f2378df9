import {
  drainAll,
  hz,
  Input,
  ms,
  ns,
  Output,
  onAnyInput,
  onClock,
  onEach,
  onReady,
  RealtimeClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from '../fixtures/rig.ts';

const COUNT = 10;

/** Makes every count of a wired run what it would be after `past` samples, each delivered. */
function age({ scheduler }, past) {
  scheduler.sweep += past;
  for (const node of scheduler.nodes) {
    node.activations += past;
    if (node.completion.lastActivation > 0) node.completion.lastActivation += past;
    for (const output of node.outputs) output.emitted += past;
    for (const { counts } of node.inputs) {
      counts.accepted += past;
      counts.delivered += past;
    }
  }
}

const edges = [2 ** 31, 2 ** 32].flatMap((edge) =>
  [SimulatedClock, RealtimeClock].map((Clock) => [edge, Clock.name, Clock]),
);

test.each(edges)('sequences and counts cross %d on a %s', async (edge, _, Clock) => {
  const past = edge - COUNT / 2;
  const rig = new Rig(new Clock());
  const frame = t.tensor({ dtype: 'u8', shape: [1] });
  const ports = () => ({
    direct: new Output(t.f64),
    queued: new Output(t.f64),
    frames: new Output(frame),
  });
  const source = rig.op('source', ports, {
    contract: () => when(onReady()).completeAfter(COUNT),
    start() {
      age(this.direct.binding.node, past);
    },
    compute() {
      this.direct.emit(0).unwrap();
      this.queued.emit(0).unwrap();
      return this.frames.emit(this.frames.allocateTensor().unwrap());
    },
  });
  const seen = { direct: [], frames: [], any: [], drained: [] };
  const note = (name) => (_, op) => {
    for (const port of Object.values(op).filter((it) => it instanceof Input)) {
      const batch = port.receiveBatch();
      for (let at = 0; batch.ok && at < batch.value.length; at++)
        seen[name].push(batch.value.sequence(at));
    }
  };
  const relay = rig.join(
    'direct',
    { in: source.direct },
    (op) => when(onEach(op.in)),
    note('direct'),
  );
  rig.join('frames', { in: [source.frames, {}, frame] }, () => when(onAnyInput()), note('frames'));
  rig.join('any', { a: source.queued, b: source.queued }, () => when(onAnyInput()), note('any'));
  const tick = ({ batch }) => when(onClock({ period: ms(1) })).input(batch, drainAll());
  rig.join('drained', { batch: source.queued }, tick, note('drained'));

  const { state, tokens, operators, inputs, outputs } = await rig.run();
  const sequences = Array.from({ length: COUNT }, (_, index) => past + index);
  expect([state, tokens, relay.length]).toEqual(['completed', [], COUNT]);
  seen.any.sort();
  const twice = sequences.flatMap((it) => [it, it]);
  expect(seen).toEqual({ direct: sequences, frames: sequences, any: twice, drained: sequences });
  const total = past + COUNT;
  expect([operators.source.activations, operators.direct.activations]).toEqual([total, total]);
  for (const { emitted } of Object.values(outputs)) expect(emitted).toBe(total);
  for (const input of Object.values(inputs))
    expect(input).toMatchObject({ accepted: total, delivered: total, queued: 0 });
});

test('the numbers of ticks, and the count of those missed, cross 2^32', async () => {
  const rig = new Rig();
  const times = [];
  rig.op('tick', () => ({}), {
    contract: () => when(onClock({ rate: hz(250e6) })).completeAfter(4),
    async compute(ctx) {
      if (times.push(ctx.activationTime / 4) === 1) await ctx.sleep(ns(4 * (2 ** 32 - 1)));
      if (times.length === 3) await ctx.sleep(ns(12));
    },
  });
  const { operators } = await rig.run();
  expect(times).toEqual([0, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 3]);
  expect(operators.tick.missedTicks).toBe(2 ** 32);
});
