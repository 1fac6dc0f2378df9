import type { PlanGraph } from '@hsdk/compile';
import type { OperatorStats, RunStats } from '@hsdk/runtime';

/** What one operator is doing. */
export interface Activity extends Pick<OperatorStats, 'state' | 'activations' | 'lost'> {
  readonly path: string;
  readonly perSecond: number;
  /** Its fullest queue. */
  readonly queue?: { readonly queued: number; readonly depth: number };
  /** From 0 to 1, for an operator whose end is known. */
  readonly fractionDone?: number;
}

interface Reading {
  readonly atMs: number;
  readonly operators: RunStats['operators'];
}

/** Rates are taken over at least this long, so that a slow operator's does not flicker. */
const WINDOW_MS = 2000;

/** Turns a run's counts, read now and then, into what each operator is doing. */
export class ActivityMeter {
  private readonly readings: Reading[] = [{ atMs: 0, operators: {} }];
  private readonly finite = new Set<string>();

  constructor(private readonly graph: PlanGraph) {}

  read({ operators, inputs }: RunStats, atMs: number): Activity[] {
    const { readings, graph } = this;
    readings.push({ atMs, operators });
    while (atMs - readings[1].atMs >= WINDOW_MS) readings.shift();
    const [earlier] = readings;
    return graph.operators.flatMap(({ path, trigger, completeAfter, inputs: ids }) => {
      if (!Object.hasOwn(operators, path)) return [];
      const { state, activations, lost } = operators[path];
      const ports = ids.map((id) => graph.inputs[id]);
      const inbox =
        trigger.kind === 'onNotified'
          ? [{ path: `${path}.${trigger.inbox}`, depth: trigger.capacity }]
          : [];
      const queues = [...ports, ...inbox].map(({ path, depth }) => ({ ...inputs[path], depth }));
      const [queue] = queues.toSorted((a, b) => b.queued / b.depth - a.queued / a.depth);
      const recent = activations - (earlier.operators[path]?.activations ?? 0);
      const perSecond = (recent * 1000) / (atMs - earlier.atMs);
      const fractionDone = this.fractionOf(path, operators[path], completeAfter);
      return [{ path, state, activations, perSecond, queue, lost, fractionDone }];
    });
  }

  private fractionOf(path: string, stats: OperatorStats, limit: number | null): number | undefined {
    const fraction = limit ? Math.min(1, stats.activations / limit) : stats.fractionDone;
    if (fraction !== undefined) this.finite.add(path);
    return stats.state === 'finished' && this.finite.has(path) ? 1 : fraction;
  }
}

/** A share as a whole percentage, which is 100 only at the end. */
export function formatPercent(fraction: number): string {
  return `${Math.floor(fraction * 100)}%`;
}
