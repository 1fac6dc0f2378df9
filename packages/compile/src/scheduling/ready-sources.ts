import type { Draft } from '../draft/draft.ts';

/** Finds the operators that only `onReady` sources drive: those can always be made to wait. */
export function traceReadySources({ operators }: Draft): void {
  for (const operator of operators) {
    const [first, ...others] = operator.drivingFlows().map((it) => it.from.operator.readySources);
    if (operator.trigger.kind === 'onReady') operator.readySources = 'all';
    else if (first) operator.readySources = others.every((it) => it === first) ? first : 'some';
  }
}
