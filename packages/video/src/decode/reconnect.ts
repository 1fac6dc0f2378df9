import { type Duration, ms, type RestartPolicy, seconds } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check } from '../options.ts';

/** When a lost source is opened again. `attempts` counts those in a row that give no frame. */
export type ReconnectPolicy = Partial<RestartPolicy>;

/** Checks the option `reconnect`, and fills it in. */
export function reconnectPolicy(given: ReconnectPolicy | true): Required<RestartPolicy> {
  const policy = given === true ? {} : given;
  if (typeof policy !== 'object')
    check.refuse('reconnect', given, 'true, or as in { attempts: 10 }');
  checkOptions('reconnect', policy, ['attempts', 'backoff', 'maxBackoff']);
  const { attempts = Number.POSITIVE_INFINITY } = policy;
  if (attempts !== Number.POSITIVE_INFINITY && !(Number.isInteger(attempts) && attempts >= 1)) {
    check.refuse('reconnect.attempts', attempts, 'an integer, 1 or more, or Infinity');
  }
  for (const name of ['backoff', 'maxBackoff'] as const)
    check.wait(`reconnect.${name}`, policy[name] ?? 0);
  const { maxBackoff = Math.max(seconds(10), policy.backoff ?? 0) } = policy;
  const { backoff = Math.min(ms(100), maxBackoff) } = policy;
  if (backoff > maxBackoff) check.refuse('reconnect.backoff', backoff, 'no longer than maxBackoff');
  return { attempts, backoff: backoff as Duration, maxBackoff: maxBackoff as Duration };
}

/** The wait before an attempt, counted from 0. */
export function backoffOf(
  { backoff, maxBackoff }: Required<RestartPolicy>,
  attempt: number,
): number {
  return Math.min(backoff * 2 ** Math.min(attempt, 40), maxBackoff);
}
