import { RuntimeError } from '@hsdk/diagnostics';
import { JetStreamApiCodes, JetStreamApiError } from '@nats-io/jetstream';
import { RequestError, TimeoutError } from '@nats-io/transport-node';

const PERMANENT = [
  'AuthorizationError',
  'PermissionViolationError',
  'UserAuthenticationExpiredError',
  'InvalidArgumentError',
];
/** What JetStream says, under any status, while a cluster lacks a server or a leader. */
const TRANSIENT = /offline|leader|no suitable peers|temporarily|stream closed|store is closed/i;
/** How a handshake fails that has only been too slow for the server. */
const TOO_SLOW = /authentication timeout|ECONNRESET|WRONG_VERSION_NUMBER/i;

/** Whether JetStream has said that a stream or consumer does not exist. */
export function isNotFound(error: unknown): boolean {
  const codes: number[] = [JetStreamApiCodes.StreamNotFound, JetStreamApiCodes.ConsumerNotFound];
  return error instanceof JetStreamApiError && codes.includes(error.code);
}

/** Whether no JetStream was there to take a request. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Error && error.name === 'JetStreamNotEnabled';
}

/** Whether it was JetStream that failed, and not the link to the server. */
export function isJetStreamError(error: unknown): boolean {
  return (
    error instanceof JetStreamApiError ||
    error instanceof TimeoutError ||
    isUnanswered(error) ||
    (error instanceof RequestError && error.isNoResponders())
  );
}

/** The error for a server that has no JetStream, and was not expected to reach another's. */
export function noJetStream(): Error {
  const message =
    "a blocking topic needs JetStream; start the server with `nats-server -js`, name the JetStream domain that it reaches with nats({ domain }) or NATS_JS_DOMAIN, or give the topic's flows queuePolicy: 'dropOldest'";
  return new RuntimeError('NotSupported', message);
}

/** The error to fail with, if connecting again would only meet this one again. */
export function permanentError(error: unknown): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof RuntimeError) return error;
  if (error instanceof JetStreamApiError) {
    if (error.code === JetStreamApiCodes.JetStreamNotEnabledForAccount) return noJetStream();
    const isTransient = isNotFound(error) || error.status === 503 || TRANSIENT.test(error.message);
    return isTransient ? undefined : error;
  }
  const code = String(Reflect.get(error, 'code'));
  if (TOO_SLOW.test(`${code} ${error.message}`)) return undefined;
  const isTls = /CERT|TLS|SSL|SIGNATURE/.test(code) || /\btls\b/i.test(error.message);
  if (PERMANENT.includes(error.name) || (isTls && error.cause === undefined)) return error;
  return permanentError(error.cause);
}
