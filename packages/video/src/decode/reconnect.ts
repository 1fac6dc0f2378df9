import { type Duration, ms, type RestartPolicy, seconds } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { refuseOption } from '../options.ts';

/** When a lost source is opened again. `attempts` counts those in a row that give no frame. */
export type ReconnectPolicy = Partial<RestartPolicy>;

/** Checks the option `reconnect`, and fills it in. */
export function reconnectPolicy(given: ReconnectPolicy | true): Required<RestartPolicy> {
  const policy = given === true ? {} : given;
  if (typeof policy !== 'object')
    refuseOption('reconnect', given, 'true, or as in { attempts: 10 }');
  checkOptions('reconnect', policy, ['attempts', 'backoff', 'maxBackoff']);
  const { attempts = Number.POSITIVE_INFINITY } = policy;
  if (attempts !== Number.POSITIVE_INFINITY && !(Number.isInteger(attempts) && attempts >= 1)) {
    refuseOption('reconnect.attempts', attempts, 'an integer, 1 or more, or Infinity');
  }
  for (const name of ['backoff', 'maxBackoff'] as const) {
    const wait = policy[name] ?? 0;
    // A bare 500 is more likely meant as milliseconds than as half a microsecond.
    if (typeof wait !== 'number' || !(wait === 0 || (wait >= 1e5 && wait <= seconds(86_400)))) {
      refuseOption(`reconnect.${name}`, wait, 'a duration such as ms(500), of at most a day');
    }
  }
  const { maxBackoff = Math.max(seconds(10), policy.backoff ?? 0) } = policy;
  const { backoff = Math.min(ms(100), maxBackoff) } = policy;
  if (backoff > maxBackoff) refuseOption('reconnect.backoff', backoff, 'no longer than maxBackoff');
  return { attempts, backoff: backoff as Duration, maxBackoff: maxBackoff as Duration };
}

/** The wait before an attempt, counted from 0. */
export function backoffOf(
  { backoff, maxBackoff }: Required<RestartPolicy>,
  attempt: number,
): number {
  return Math.min(backoff * 2 ** Math.min(attempt, 40), maxBackoff);
}
