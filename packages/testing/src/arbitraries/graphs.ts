import fc, { type Arbitrary } from 'fast-check';
import type { GraphSketch, Step } from '../sketch/sketch.ts';
import { among, compact, evenly, sometimes } from './choices.ts';
import { contracts } from './contracts.ts';
import { addFeedback, feedbackFlows } from './feedback.ts';
import { fit, type Parts } from './fit.ts';
import { schedules } from './schedules.ts';

/** Options of {@link graphs}. */
export interface GraphSketchOptions {
  /** The most operators that start the graph off; 3 unless given. */
  readonly maxSources?: number;
  /** The most operators after those; 4 unless given. */
  readonly maxConsumers?: number;
  /** The most feedback flows; none unless given. With any, each graph has at least one loop. */
  readonly maxFeedback?: number;
}

const steps: Arbitrary<Step> = fc
  .record({
    waits: sometimes(25, 'promise', 'promise', 100, 100, 0, 200, 300, 1500),
    emits: sometimes(35, [0, 0], [3, 3], [0, 1], [1, 0], [2, 2], [3, 0]),
    shiftMs: sometimes(4, 100, -100, -300, -1500),
    ends: sometimes(5, 'completing', 'throwing', ...Array<'borrowing'>(6).fill('borrowing')),
  })
  .map(compact);

const outputs = fc.record({
  payload: sometimes(50, 'tensor', 'tensor', 'tensor', 'struct', 'list', 'message'),
  maxEmits: sometimes(25, 2, 3),
  onFull: sometimes(12, 'refuse'),
  forwards: sometimes(70, 0, 1),
});

const flows = fc.record({
  source: evenly(60),
  spare: among(0, 0, 0, 0, 1, 1, 2, 3, 6, undefined),
  queuePolicy: sometimes(20, 'dropOldest'),
  retain: sometimes(30, 1, 2),
  unconnected: sometimes(3, true),
});

const listOf = <T>(item: Arbitrary<T>, minLength: number, maxLength: number): Arbitrary<T[]> =>
  fc.noBias(fc.array(item, { minLength, maxLength, size: 'max' }));

const behaviour = {
  outputs: listOf(outputs, 1, 2),
  steps: listOf(steps, 0, 3),
  finish: sometimes<Step[]>(30, {}, { emits: [0, 0] }, { emits: [3, 3] }, { waits: 100 }),
};

const sources: Arbitrary<Parts> = fc.record({
  contract: contracts({
    triggers: ['onTimer', 'onTimer', 'onTimer', 'onReady', 'onReady', 'onClock', 'onNotified'],
    maxSides: 0,
  }),
  flows: fc.constant([]),
  schedule: schedules(),
  ...behaviour,
});

const usual = ['onEach', 'onEach', 'onWindow', 'onWindow', 'onAnyInput', 'onAligned'] as const;

const consumers: Arbitrary<Parts> = fc.record({
  contract: contracts({
    triggers: [...usual, ...usual, 'onClock', 'onClock', 'onTimer', 'onNotified', 'onReady'],
  }),
  flows: listOf(flows, 1, 3),
  schedule: schedules({ maxLength: 4 }),
  ...behaviour,
});

/**
 * Finite graphs that compile: diamonds, shallow queues under both policies, every payload kind,
 * and operators that burst, sleep, forward, retain, stall and throw. See `buildGraph`.
 */
export function graphs(options: GraphSketchOptions = {}): Arbitrary<GraphSketch> {
  const { maxSources = 3, maxConsumers = 4, maxFeedback = 0 } = options;
  const acyclic = fc
    .tuple(listOf(sources, 1, maxSources), listOf(consumers, 1, maxConsumers))
    .map((groups) => fit(groups.flat()));
  if (maxFeedback === 0) return acyclic;
  return fc
    .tuple(acyclic, listOf(feedbackFlows, 1, maxFeedback))
    .map(([graph, loops]) => loops.reduce(addFeedback, graph));
}
