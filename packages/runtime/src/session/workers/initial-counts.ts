import type { PlanGraph } from '@hsdk/compile';
import { InputCounts } from '../../edges/input-counts.ts';
import type { Counts } from '../partition/stats.ts';

const idle = {
  activations: 0,
  failures: 0,
  skipped: 0,
  missedTicks: 0,
  restarts: 0,
  lost: 0,
  state: 'paused',
  waitsFor: [],
} as const;

/** The counts of a partition whose worker has yet to report. */
export function initialCounts(graph: PlanGraph, partition: number): Counts {
  const operators = graph.operators.filter((operator) => operator.partition === partition);
  const inputs = operators.flatMap(({ path, trigger, inputs }) => [
    ...inputs.map((id) => graph.inputs[id].path),
    ...(trigger.kind === 'onNotified' ? [`${path}.${trigger.inbox}`] : []),
  ]);
  const outputs = operators.flatMap(({ outputs }) => outputs.map((id) => graph.outputs[id]));
  return {
    operators: Object.fromEntries(operators.map(({ path }) => [path, idle])),
    inputs: Object.fromEntries(inputs.map((path) => [path, new InputCounts('driver').snapshot(0)])),
    outputs: Object.fromEntries(
      outputs.map(({ path, pool }) => {
        const free = pool && { pool: { slots: pool.slots, available: pool.slots } };
        return [path, { emitted: 0, refused: 0, ...free }];
      }),
    ),
  };
}
