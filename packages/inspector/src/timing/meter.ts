import { stagesOf } from '@hsdk/compile';
import type { Clock } from '@hsdk/graph';
import type { Activation, Observer, ObserverContext, Publication, Selection } from '@hsdk/runtime';
import { record } from './histogram.ts';
import type { HistogramSet } from './histogram-set.ts';
import { offsetMs } from './process-time.ts';
import { requireSamePlan } from './same-plan.ts';
import { Span } from './span.ts';
import { outputInto, publishedAtMs, stamp } from './stamps.ts';

/** The shared memory that every thread's meter writes to. */
export interface MeterOptions {
  readonly digest: string;
  readonly stamps: readonly Float64Array[];
  readonly rows: HistogramSet;
}

/** What the meter keeps for one connected input. */
interface InputMeter {
  readonly stamps: Float64Array;
  readonly wait: Float64Array;
  readonly latency: Float64Array;
  /** Set on a sink, whose latency is measured. */
  readonly clock: Clock | undefined;
  /** Whether a sample can be picked again, and so must be told from a new one. */
  readonly repeats: boolean;
  newest: number;
}

const span = new Span();

/** Times one thread's activations, and the samples that they take. */
export class Meter implements Observer {
  private readonly stamps: readonly Float64Array[];
  private readonly compute: readonly Float64Array[];
  private readonly meters: readonly (InputMeter | undefined)[];

  constructor(private readonly context: ObserverContext<MeterOptions>) {
    requireSamePlan(context);
    const { stamps, rows } = context.options;
    const graph = context.plan.graph();
    const stages = stagesOf(graph);
    this.stamps = stamps;
    this.compute = rows.compute;
    this.meters = graph.inputs.map(({ id, operator, selector }) => {
      const source = outputInto(graph, id);
      const { partition, part } = graph.operators[operator];
      if (source === undefined || partition !== context.partition) return undefined;
      // A replica's results go on from the last part of its stage.
      const { outputs } = (part && stages.get(part.stage)?.merge) ?? graph.operators[operator];
      const isSink = outputs.every((output) => graph.outputs[output].flows.length === 0);
      return {
        stamps: stamps[source.id],
        wait: rows.wait[id],
        latency: rows.latency[id],
        clock: isSink ? context.clockOf(operator) : undefined,
        repeats: selector !== null && selector.kind !== 'drainAll' && selector.kind !== 'previous',
        newest: -1,
      };
    });
  }

  published(publication: Publication): void {
    stamp(this.stamps[publication.output], publication, this.context);
  }

  ended(activation: Activation): void {
    if (activation.operation !== 'compute') return;
    span.ns = (activation.endMs - activation.startMs) * 1e6;
    this.time(activation, span);
  }

  /** Counts a call of `compute()`, and the samples that it took. */
  time(activation: Activation, compute: Span): void {
    record(this.compute[activation.operator], compute);
    const { inputs } = activation;
    for (let at = 0; at < inputs.length; at++) {
      const meter = this.meters[inputs[at].input];
      if (meter !== undefined) timeSamples(meter, inputs[at], activation);
    }
  }
}

function timeSamples(meter: InputMeter, selection: Selection, activation: Activation): void {
  const { count } = selection;
  const seen = meter.repeats ? meter.newest : -1;
  const now = meter.clock === undefined ? Number.NaN : meter.clock.now();
  for (let index = 0; index < count; index++) {
    const sequence = selection.sequence(index);
    if (sequence <= seen) continue;
    if (sequence > meter.newest) meter.newest = sequence;
    const waitMs = activation.startMs + offsetMs - publishedAtMs(meter.stamps, sequence);
    span.ns = Math.max(0, waitMs) * 1e6;
    record(meter.wait, span);
    if (meter.clock === undefined) continue;
    span.ns = now - selection.captureTime(index);
    record(meter.latency, span);
  }
}

/** Opens one thread's meter. */
export default function open(context: ObserverContext<MeterOptions>): Observer {
  return new Meter(context);
}
