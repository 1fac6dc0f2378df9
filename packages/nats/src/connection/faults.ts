import { RuntimeError } from '@hsdk/diagnostics';
import { JetStreamApiCodes, JetStreamApiError } from '@nats-io/jetstream';

const lasting = [
  'AuthorizationError',
  'PermissionViolationError',
  'UserAuthenticationExpiredError',
  'InvalidArgumentError',
];

/** Whether JetStream has said that a stream or consumer does not exist. */
export function isNotFound(error: unknown): boolean {
  const codes: number[] = [JetStreamApiCodes.StreamNotFound, JetStreamApiCodes.ConsumerNotFound];
  return error instanceof JetStreamApiError && codes.includes(error.code);
}

/** The error to fail with, if connecting again would only meet this one again. */
export function lastingFault(error: unknown): Error | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error.name === 'JetStreamNotEnabled') {
    const message =
      "a blocking topic needs JetStream; start the server with `nats-server -js`, or give the topic's flows queuePolicy: 'dropOldest'";
    return new RuntimeError('NotSupported', message);
  }
  if (error instanceof JetStreamApiError)
    return isNotFound(error) || error.status === 503 ? undefined : error;
  const isTls =
    /CERT|TLS|SSL|SIGNATURE/.test(String(Reflect.get(error, 'code'))) ||
    /\btls\b/i.test(error.message);
  const wasCut = Reflect.get(error, 'code') === 'ECONNRESET';
  if (lasting.includes(error.name) || (isTls && !wasCut && error.cause === undefined)) return error;
  return lastingFault(error.cause);
}
