import { RuntimeError } from '@hsdk/diagnostics';
import type { ObserverContext } from '@hsdk/runtime';

/** Throws unless an observer is in a run of the plan that its memory was laid out for. */
export function requireSamePlan({ plan, options }: ObserverContext<{ digest: string }>): void {
  if (plan.digest() === options.digest) return;
  throw new RuntimeError(
    'Incompatible',
    'this observer was made for another plan; make it from the plan that you run',
  );
}
