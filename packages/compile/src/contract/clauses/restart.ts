import { ms, type RestartPolicy, seconds } from '@hsdk/graph';
import type { ContractReader } from '../reader.ts';

const token = 'TEMPORAL_RESTART_POLICY_INVALID';

/** Reads `restartOnFailure`. A default wait gives way to the other wait, if that was given. */
export function readRestart(policy: RestartPolicy, reader: ContractReader): void {
  reader.operator.needsClockFor ??= 'restartOnFailure';
  if (typeof policy !== 'object' || policy === null) {
    reader.refuse(
      token,
      "restartOnFailure's policy",
      policy,
      '{ attempts, backoff?, maxBackoff? }',
    );
    return;
  }
  reader.checkOptions(policy, 'restartOnFailure', ['attempts', 'backoff', 'maxBackoff']);
  const wait = (option: 'backoff' | 'maxBackoff'): number | undefined => {
    const given = policy[option];
    return given === undefined ? given : reader.duration(given, option, 'wait', token);
  };
  const { attempts } = policy;
  const before = reader.draft.problems.count;
  const first = wait('backoff');
  const maxBackoffNs = wait('maxBackoff') ?? Math.max(seconds(10), first ?? 0);
  const backoffNs = first ?? Math.min(ms(100), maxBackoffNs);
  const isEndless = attempts === Number.POSITIVE_INFINITY;
  if (!isEndless && (!Number.isSafeInteger(attempts) || attempts < 1)) {
    reader.refuse(token, 'attempts', attempts, 'an integer, 1 or more, or Infinity');
  }
  if (reader.draft.problems.count > before) return;
  const restart = { attempts: isEndless ? null : attempts, backoffNs, maxBackoffNs };
  if (backoffNs <= maxBackoffNs) reader.operator.restart = restart;
  else reader.report(token, 'backoff is longer than maxBackoff');
}
