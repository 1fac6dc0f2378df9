import type {
  Arrival,
  ContractSketch,
  GraphSketch,
  OperatorSketch,
  TriggerSketch,
} from '@hsdk/testing';
import { Attempts } from './attempts.ts';
import { Inlet } from './inlet.ts';
import { drives, labelOf } from './labels.ts';
import type { Sample } from './picks.ts';
import { depthOf, type Run } from './run.ts';

/** One operator, as the model sees it. */
export class Actor {
  readonly sketch: OperatorSketch;
  readonly name: string;
  readonly contract: ContractSketch;
  readonly trigger: TriggerSketch;
  readonly inlets: Inlet[];
  readonly drivers: Inlet[];
  readonly sides: Inlet[];
  /** By output, the inputs that it feeds; and all of those. */
  readonly receivers: Inlet[][];
  readonly fed: Inlet[] = [];
  /** All the operators from which samples can reach it. */
  readonly upstream: Set<Actor> = new Set();
  /** Which callback it is in. After a predicate, it is about to run or to skip. */
  busy: 'predicate' | 'compute' | 'finish' | undefined;
  busySince = 0;
  /** Whether that callback has returned, which the runtime may take a moment to hear. */
  returned = false;
  activations = 0;
  skipped = 0;
  missedTicks = 0;
  /** The candidates that have ended, run or not. */
  settled = 0;
  previousTime = Number.POSITIVE_INFINITY;
  /** Where candidates were both skipped and dropped, the counts do not say which was skipped last. */
  possiblePrevious: readonly number[] = [];
  /** The latest time of any of its candidates. */
  highestTime = Number.NEGATIVE_INFINITY;
  /** Whether its last candidate was skipped; and whether it ran with all safe defaults in force. */
  skippedLast = false;
  isSafe = false;
  /** Under `onAligned`, the sets that it has settled. */
  readonly sets: (readonly Sample[])[] = [];
  lastAnswer = false;
  /** Whether its predicate let the present candidate through. */
  fires = false;
  /** Whether it, or a drain, has said that it takes no more candidates. */
  completed = false;
  /** Whether it said so itself. */
  gaveUp = false;
  /** Whether the callback that has returned threw. */
  threw = false;
  readonly attempts: Attempts;
  /** The wakes, or the values in its inbox, that have made no candidate yet. */
  scheduled: readonly Arrival[];
  starts = 0;
  restartedAt = Number.NEGATIVE_INFINITY;
  /** The restarts to come, in order. Those for a failure have a backoff. */
  readonly restarts: { readonly askedAt: number; readonly backoff?: number }[] = [];
  /** Whether a drain came during a restart, which may then have been cut short. */
  mayBeDown = false;
  calledFinish = false;
  finished = false;

  constructor(graph: GraphSketch, earlier: readonly Actor[], run: Run) {
    const index = earlier.length;
    const [sketch, name] = [graph[index], run.names[index]];
    this.sketch = sketch;
    this.name = name;
    this.contract = sketch.contract;
    this.trigger = sketch.contract.trigger;
    this.attempts = new Attempts(sketch.contract.restartOnFailure);
    this.scheduled = sketch.schedule ?? [];
    this.receivers = sketch.outputs.map(() => []);
    this.inlets = sketch.flows.map((flow, port) => {
      const path = `${name}.in[${port}]`;
      const rules = sketch.contract.inputs[port];
      const [producer, out] = [earlier[flow.from?.[0] ?? -1], flow.from?.[1] ?? -1];
      const inlet = new Inlet({
        path,
        depth: depthOf(run, path),
        label: labelOf(graph, index, port),
        admitsLoss: run.stats.inputs[path].lost > 0,
        rules,
        flow,
        drives: drives(sketch, port),
        consumer: this,
        producer,
        output: producer?.sketch.outputs[out],
      });
      producer?.receivers[out].push(inlet);
      producer?.fed.push(inlet);
      if (producer) for (const actor of [producer, ...producer.upstream]) this.upstream.add(actor);
      return inlet;
    });
    this.drivers = this.inlets.filter(({ is }) => is.drives);
    this.sides = this.inlets.filter(({ is }) => is.rules.selector);
  }

  /** Whether nothing upstream can end it. */
  get isSource(): boolean {
    return this.trigger.kind === 'onClock' ? this.inlets.length === 0 : this.drivers.length === 0;
  }

  get paused(): boolean {
    return this.restarts.length > 0;
  }

  /** Whether it must let what is upstream run before it settles a candidate. */
  get keepsOrder(): boolean {
    return this.inlets.length > 1 || this.sides.length > 0;
  }

  /** Whether its times can have gone backwards, so that it may want what a history has retired. */
  get mayStepBack(): boolean {
    const mixes = this.trigger.kind === 'onAnyInput' || this.trigger.kind === 'onNotified';
    const repeats = this.trigger.kind === 'onTimer' && this.starts > 1;
    return mixes || repeats || this.inlets.some((inlet) => inlet.steppedBack);
  }

  /** Whether it is entitled to finish. From then on it may let go of its inputs at any moment. */
  get mayHaveEnded(): boolean {
    if (this.completed || this.mayBeDown) return true;
    const isSpent = (inlet: Inlet): boolean => inlet.closed && inlet.waiting.length === 0;
    switch (this.trigger.kind) {
      case 'onAligned':
        return this.drivers.some(isSpent);
      case 'onClock':
        return !this.isSource && this.hasSeenAll();
      case 'onTimer':
      case 'onNotified':
        return this.scheduled.length === 0;
      case 'onReady':
        return false;
      default:
        return this.drivers.every(isSpent);
    }
  }

  private hasSeenAll(): boolean {
    const { sides, previousTime } = this;
    const isPast = (side: Inlet): boolean =>
      side.closed &&
      // A history with untidy stamps may have given up its latest sample.
      (side.steppedBack ||
        [...side.waiting, ...side.history].every((it) => it.time <= previousTime));
    if (this.settled > 0 && sides.every(isPast)) return true;
    return sides.some(
      (side) => side.closed && side.is.rules.otherwise === 'skip' && this.isLost(side),
    );
  }

  /** Whether no later tick can pick any of a history's samples. */
  private isLost({ history, is, steppedBack }: Inlet): boolean {
    if (this.trigger.kind !== 'onClock' || steppedBack) return true;
    const { selector, reuseMs = 0 } = is.rules;
    const ageMs = Math.max(reuseMs, selector?.kind === 'latestWithin' ? selector.maxAgeMs : 0);
    const { startAtMs = 0, periodMs } = this.trigger;
    const nextMs = startAtMs + (this.settled + this.missedTicks) * periodMs;
    return history.every(({ time }) => time < (nextMs - ageMs) * 1e6);
  }
}
