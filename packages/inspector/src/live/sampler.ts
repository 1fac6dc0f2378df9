import type { PlanGraph } from '@hsdk/compile';
import type { Publication } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { feederOf } from '../timing/stamps.ts';
import { glimpseOf } from './glimpse.ts';
import type { Glimpse } from './protocol.ts';

/**
 * How often an output is looked at: the least time between looks while a page shows it and while
 * none does, so that a plot has a past when it is opened; and the most of its thread that the looks
 * may take, which the unwatched outputs split among them.
 */
const paces = {
  numbers: { watchedMs: 30, unwatchedMs: 500, share: 0.001 },
  image: { watchedMs: 200, unwatchedMs: 5000, share: 0.005 },
};

/** For each operator, whether it or one upstream has a sensitive parameter, which text could repeat. */
function nearSecrets(graph: PlanGraph): boolean[] {
  const near: boolean[] = [];
  for (const { params, inputs } of graph.operators) {
    const feeders = inputs.flatMap((input) => feederOf(graph, input) ?? []);
    near.push(params.some((it) => it.sensitive) || feeders.some((it) => near[it.operator]));
  }
  return near;
}

function canHoldText({ kind, identity }: PlanGraph['outputs'][number]['payload']): boolean {
  return ['string', 'message', 'local'].includes(kind) || identity.includes('text<=');
}

/** Takes a look at a few of each output's samples, within a budget of time. */
export class Sampler {
  private readonly withText: readonly boolean[];
  /** When the next look is due: at `2 × output` if it is unwatched, and after that if it is watched. */
  private readonly dueMs: Float64Array;
  private readonly costMs: Float64Array;

  constructor(
    graph: PlanGraph,
    /** By output: 1 while a page shows it, else 0. */
    private readonly watched: Uint8Array,
    private readonly took: (output: number, glimpse: Glimpse) => void,
  ) {
    const near = nearSecrets(graph);
    this.withText = graph.outputs.map(
      ({ operator, payload }) => !near[operator] || !canHoldText(payload),
    );
    this.dueMs = new Float64Array(2 * graph.outputs.length);
    this.costMs = new Float64Array(graph.outputs.length);
  }

  /** The `processMs()` from which the next look is due. */
  dueAtMs(output: number): number {
    return this.dueMs[2 * output + this.watched[output]];
  }

  /** Takes a look, and gives the milliseconds that it took. */
  look({ output, value, captureTime }: Publication): number {
    const startMs = processMs();
    const glimpse = glimpseOf(value, captureTime, this.withText[output]);
    this.took(output, glimpse);
    const costMs = processMs() - startMs;
    const { watchedMs, unwatchedMs, share } = glimpse.image ? paces.image : paces.numbers;
    // One slow look, of cold code or a preempted thread, must not leave a long gap in a plot.
    const restMs = Math.min(costMs, this.costMs[output]) / share;
    this.costMs[output] = costMs;
    this.dueMs[2 * output] = startMs + Math.max(unwatchedMs, restMs * this.costMs.length);
    this.dueMs[2 * output + 1] = startMs + Math.max(watchedMs, restMs);
    return costMs;
  }
}
