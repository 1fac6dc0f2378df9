import type { PlanGraph } from '@hsdk/compile';
import type { Publication } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { feederOf } from '../timing/stamps.ts';
import { glimpseOf } from './glimpse.ts';
import type { Glimpse } from './protocol.ts';

/** The least time between two looks at an output that a page shows, and at its pictures. */
const WATCHED_MS = 20;
const WATCHED_IMAGE_MS = 200;
/** The same for the other outputs, which are looked at so that a plot has a past when it is opened. */
const UNWATCHED_MS = 250;
const UNWATCHED_IMAGE_MS = 5000;
/** Looking at an output takes at most this share of its thread; that of the unwatched is split among them. */
const SHARE = 0.005;

/** For each operator, whether it or one upstream has a sensitive parameter, which text could repeat. */
function nearSecrets(graph: PlanGraph): boolean[] {
  const near: boolean[] = [];
  for (const { params, inputs } of graph.operators) {
    const feeders = inputs.flatMap((input) => feederOf(graph, input) ?? []);
    near.push(params.some((it) => it.sensitive) || feeders.some((it) => near[it.operator]));
  }
  return near;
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
    // Fixed layouts hold no text.
    this.withText = graph.outputs.map(
      ({ operator, payload }) =>
        !near[operator] || !['string', 'message', 'local'].includes(payload.kind),
    );
    this.dueMs = new Float64Array(2 * graph.outputs.length);
    this.costMs = new Float64Array(graph.outputs.length);
  }

  offer(publication: Publication, atMs: number): void {
    const { output } = publication;
    if (atMs >= this.dueMs[2 * output + this.watched[output]]) this.look(publication);
  }

  private look({ output, value, captureTime }: Publication): void {
    const startMs = processMs();
    const glimpse = glimpseOf(value, captureTime, this.withText[output]);
    this.took(output, glimpse);
    const costMs = processMs() - startMs;
    // One slow look, of cold code or a preempted thread, must not leave a long gap in a plot.
    const restMs = Math.min(costMs, this.costMs[output]) / SHARE;
    this.costMs[output] = costMs;
    const [unwatchedMs, watchedMs] = glimpse.image
      ? [UNWATCHED_IMAGE_MS, WATCHED_IMAGE_MS]
      : [UNWATCHED_MS, WATCHED_MS];
    this.dueMs[2 * output] = startMs + Math.max(unwatchedMs, restMs * this.costMs.length);
    this.dueMs[2 * output + 1] = startMs + Math.max(watchedMs, restMs);
  }
}
