import fc, { type Arbitrary } from 'fast-check';
import type { GraphSketch, InputRules } from '../sketch/sketch.ts';
import { among, compact, evenly, sometimes } from './choices.ts';

/** The choices for a feedback flow, made before anything is known of the graph. */
export interface FeedbackParts {
  /** Counts through the operators that can have a side input. */
  readonly consumer: number;
  /** Counts through the outputs of the consumer, and of all that it leads to. */
  readonly output: number;
  readonly rules: InputRules;
  /** Its depth above the floor; undefined leaves that to the compiler. */
  readonly spare: number | undefined;
  /** Whether its tensors may go round the loop again. */
  readonly forwards: boolean | undefined;
}

const lockStep: InputRules = { selector: { kind: 'previous' } };

/** Feedback flows, half of them in lock-step. */
export const feedbackFlows: Arbitrary<FeedbackParts> = fc.record({
  consumer: evenly(60),
  output: evenly(60),
  rules: among<InputRules[]>(
    lockStep,
    lockStep,
    lockStep,
    { selector: { kind: 'drainAll' } },
    { selector: { kind: 'latestWithin', maxAgeMs: 2000 } },
    { selector: { kind: 'latestWithin', maxAgeMs: 200 }, otherwise: 'safeDefault' },
  ),
  spare: among(undefined, undefined, 1, 3),
  forwards: sometimes(50, true),
});

function outputsFrom(graph: GraphSketch, first: number): (readonly [number, number])[] {
  const reached = [first];
  for (const [index, { flows }] of graph.entries()) {
    const isFed = flows.some(
      ({ from, feedback }) => from && !feedback && reached.includes(from[0]),
    );
    if (isFed) reached.push(index);
  }
  return reached.flatMap((at) => graph[at].outputs.map((_, out) => [at, out] as const));
}

/** Gives one operator another side input, fed by itself or by an operator that it leads to. */
export function addFeedback(graph: GraphSketch, parts: FeedbackParts): GraphSketch {
  const able = [...graph.keys()].filter((at) => graph[at].contract.trigger.kind !== 'onAnyInput');
  const index = able[parts.consumer % able.length];
  const ends = outputsFrom(graph, index);
  const from = ends[parts.output % ends.length];
  const { payload, maxEmits = 1 } = graph[from[0]].outputs[from[1]];
  const queueDepth = parts.spare === undefined ? undefined : maxEmits + parts.spare;
  const { contract, flows, outputs } = graph[index];
  const forwards = parts.forwards && payload === 'tensor' ? flows.length : undefined;
  return graph.with(index, {
    ...graph[index],
    contract: { ...contract, inputs: [...contract.inputs, parts.rules] },
    flows: [...flows, compact({ from, feedback: true, queueDepth })],
    outputs: outputs.map((it) =>
      it.payload === 'tensor' ? compact({ ...it, forwards: it.forwards ?? forwards }) : it,
    ),
  });
}
