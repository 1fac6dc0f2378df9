import type { Run } from '../model/run.ts';
import { type Case, hasThreads } from './cases.ts';

/** In how many cases each thing happened, which shows that the cases reach what is checked. */
export class Coverage {
  readonly counts: Map<string, number> = new Map();

  add(test: Case, run: Run): void {
    const seen = new Set<string | undefined>([test.clock, run.state]);
    if (hasThreads(test)) seen.add('threads');
    if (Object.values(run.stats.operators).some(({ restarts }) => restarts > 0))
      seen.add('restarts');
    for (const { token } of run.diagnostics) seen.add(token);
    for (const { dropped } of Object.values(run.stats.inputs)) {
      for (const [reason, count] of Object.entries(dropped)) if (count > 0) seen.add(reason);
    }
    for (const { event, operator } of run.entries) {
      if (event.kind === 'emit') seen.add(event.refusal);
      if (event.kind !== 'compute') continue;
      const { trigger, inputs } = test.graph[operator].contract;
      seen.add(trigger.kind);
      for (const [port, { state, reason }] of event.inputs.entries()) {
        seen.add(state).add(reason);
        if (state === 'selected') seen.add(inputs[port].selector?.kind);
      }
    }
    for (const key of seen) if (key) this.count(key, 1);
  }

  count(key: string, cases: number): void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + cases);
  }
}
