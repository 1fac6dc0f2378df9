import type { PlanGraph } from '@hsdk/compile';
import { Gate } from '../../kernel/gate.ts';
import { PATIENCE_NS } from '../../kernel/hold.ts';
import { isOnItsWay } from '../../kernel/on-its-way.ts';
import { mayYield } from '../../session/partition/queues.ts';
import type { Outlet } from './outlet.ts';

/**
 * The operators for which it matters whether a candidate is on its way: those with an input that may
 * roll for a live producer, and all that drive them.
 */
export function awaitedOperators({ operators, inputs, outputs, flows }: PlanGraph): Set<number> {
  const awaited = new Set<number>();
  for (const operator of operators.toReversed()) {
    const fed = operator.inputs.flatMap((id) => flows[inputs[id].flow ?? -1] ?? []);
    const rolls = fed.some(({ input, output, policy }) => {
      const live = operators[outputs[output].operator].readySources !== 'all';
      return live && policy === 'blocking' && mayYield(inputs[input]);
    });
    if (rolls) awaited.add(operator.id);
    if (!awaited.has(operator.id)) continue;
    for (const { input, output } of fed) {
      if (inputs[input].role !== 'side') awaited.add(outputs[output].operator);
    }
  }
  return awaited;
}

/** Tells the consumer's thread whether a sample is on its way to one of its drivers. */
export class Herald {
  private emitted = 0;
  private emittedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly outlet: Outlet) {}

  announce(): void {
    const { output, writer } = this.outlet;
    const ended = (output.node.gate & Gate.Finished) !== 0;
    writer.setPromised(!ended && (isOnItsWay(output.node) || this.isFlowing()));
  }

  /** An `onReady` source is always due, so only its recent samples show that it is not polling in vain. */
  private isFlowing(): boolean {
    const { node, emitted } = this.outlet.output;
    if (node.plan.readySources === 'none') return false;
    if (emitted !== this.emitted) this.emittedAt = node.clock.reading;
    this.emitted = emitted;
    const quietAt = this.emittedAt + PATIENCE_NS + 1;
    if (node.clock.reading >= quietAt) return false;
    node.hold.reviewAt(quietAt);
    return true;
  }
}
