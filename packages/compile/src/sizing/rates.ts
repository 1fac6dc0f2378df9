import type { Draft } from '../draft/draft.ts';
import type { Cadence, OperatorNode } from '../draft/nodes.ts';

/** Gives each output its declared or inferred rate, and each operator that of its candidates. */
export function inferRates({ operators }: Draft): void {
  for (const operator of operators) {
    const drivers = driverCadences(operator);
    operator.candidateHz = slowest(drivers);
    const activations = drivers.length === 1 && operator.predicate === null ? drivers[0] : null;
    for (const output of operator.outputs) {
      const { rate, decimation, maxEmitsPerCompute } = output.port;
      const runs = output.follows ? (output.follows.flow?.from.cadence ?? null) : activations;
      const emitting = runs && { ...runs, hz: runs.hz / decimation };
      output.cadence = rate ? { hz: rate.hz, burst: 1 } : times(emitting, maxEmitsPerCompute);
    }
  }
}

function driverCadences(operator: OperatorNode): (Cadence | null)[] {
  const { trigger } = operator;
  if (trigger.kind !== 'onClock') return operator.drivingFlows().map(({ from }) => from.cadence);
  // Rounded, so that a rate comes back from its period as it was written.
  return [{ hz: Number((1e9 / trigger.periodNs).toPrecision(14)), burst: 1 }];
}

function slowest(cadences: readonly (Cadence | null)[]): number | null {
  let lowest: number | null = null;
  for (const cadence of cadences) {
    if (cadence === null) return null;
    lowest = Math.min(lowest ?? cadence.hz, cadence.hz);
  }
  return lowest;
}

// A budget of several emits makes bursts larger, not more frequent: a queue must hold them all,
// yet a consumer cannot count on its candidates coming any sooner.
function times(cadence: Cadence | null, emits: number): Cadence | null {
  if (cadence === null || emits === 1) return cadence;
  const burst = cadence.burst * emits;
  return burst * cadence.hz <= Number.MAX_SAFE_INTEGER ? { hz: cadence.hz, burst } : null;
}
