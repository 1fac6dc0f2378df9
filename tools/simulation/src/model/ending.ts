import { check } from './fault.ts';
import type { Run } from './run.ts';

/** What a model knows of why a run may have ended. */
export interface Causes {
  /** By token, whether the run may have that error. */
  readonly errors: Readonly<Record<string, boolean>>;
  readonly mustFail: boolean;
  readonly stopped: boolean;
}

/** Checks that a run ended in the state that it had cause for. */
export function checkState(run: Run, { errors, mustFail, stopped }: Causes): void {
  const reported = run.diagnostics.filter(({ severity }) => severity === 'error');
  for (const { token, detail } of reported) {
    check(
      errors[token],
      () => `the run failed without cause: ${token} ${detail?.error?.message ?? ''}`,
    );
  }
  const state = mustFail || reported.length > 0 ? 'failed' : stopped ? 'stopped' : 'completed';
  check(run.state === state, () => `the run ended ${run.state}, not ${state}`);
}

/** Checks that each call of `restart()` was answered, and refused only by an operator that had ended. */
export function checkRestarts({ entries, names, stats, state }: Run): void {
  for (const [index, name] of names.entries()) {
    const own = entries.filter(({ event }) => 'target' in event && event.target === index);
    const answers = own.flatMap(({ event }) => (event.kind === 'restarted' ? event : []));
    check(2 * answers.length === own.length, () => `a restart of ${name} was never answered`);
    for (const { refusal } of answers) {
      check(refusal === undefined || refusal === 'Closed', () => `${name} answered ${refusal}`);
    }
    const starts = entries.filter((it) => it.operator === index && it.event.kind === 'start');
    const { restarts } = stats.operators[name];
    const granted = answers.filter(({ refusal }) => refusal === undefined).length;
    check(
      restarts >= granted && (state !== 'completed' || restarts === starts.length - 1),
      () => `${name} counts ${restarts} restarts, with ${starts.length} starts`,
    );
  }
}
