import { createDiagnostic, type Diagnostic, logDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import type { QueuePolicy } from '@hsdk/graph';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import type { Report } from '../ends/topic-end.ts';
import type { TransportSpec } from '../transport.ts';

/** Checks options, and refuses them. */
export const check: OptionChecker = new OptionChecker();

/** What both kinds of client take. */
export interface ClientOptions {
  /** As for a run: `[ipc()]`, or `[nats()]`. */
  readonly transports: readonly TransportSpec[];
  /** `'blocking'` (the default) loses nothing; `'dropOldest'` never holds the producer back. */
  readonly queuePolicy?: QueuePolicy;
  /** Ends every wait when it aborts. */
  readonly signal?: AbortSignal;
  /** Takes the first warning of each kind, which is otherwise logged. */
  onWarning?(warning: Diagnostic): void;
}

/** Checks the options, and gives whether the client is blocking. */
export function readOptions<O extends ClientOptions>(
  what: string,
  options: O,
  own: readonly (keyof O & string)[],
): boolean {
  checkOptions(what, options, ['transports', 'queuePolicy', 'signal', 'onWarning', ...own]);
  const { queuePolicy = 'blocking', transports } = options;
  if (!Array.isArray(transports)) check.refuse('transports', transports, 'a list such as [ipc()]');
  check.choice('queuePolicy', queuePolicy, ['blocking', 'dropOldest']);
  return queuePolicy === 'blocking';
}

/** Passes warnings on, and makes an error something to throw. */
export function reporter(options: ClientOptions, failed: (error: RuntimeError) => void): Report {
  const { onWarning = (warning: Diagnostic): void => logDiagnostics([warning]) } = options;
  return (token, init) => {
    const record = createDiagnostic(token, init);
    if (record.severity === 'warning') return onWarning(record);
    const { required, provided, detail } = record;
    const reason = detail?.error?.message ?? `It needs ${required}, and gets ${provided}.`;
    const code = token === 'ENDPOINT_TYPE_MISMATCH' ? 'Incompatible' : 'Failure';
    failed(new RuntimeError(code, `${detail?.message} ${reason}`, { token }));
  };
}
