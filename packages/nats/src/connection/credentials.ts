import { readFileSync } from 'node:fs';
import { checkOptions } from '@hsdk/graph/backend';
import { credsAuthenticator, type NodeConnectionOptions } from '@nats-io/transport-node';
import type { NatsOptions } from '../spec.ts';

/** The client's options for authentication and TLS. Throws if a file cannot be read. */
export function readCredentials(options: NatsOptions): NodeConnectionOptions {
  checkOptions('nats()', options, [
    'user',
    'password',
    'token',
    'credsFile',
    'caFile',
    'certFile',
    'keyFile',
    'tls',
  ]);
  const setting = (given: string | undefined, name: string): string | undefined =>
    given ?? (process.env[`NATS_${name}`] || undefined);
  const file = (given: string | undefined, name: string): string | undefined => {
    const path = setting(given, name);
    return path && readFileSync(path, 'utf8');
  };
  const creds = file(options.credsFile, 'CREDS');
  const ca = file(options.caFile, 'CA');
  const cert = file(options.certFile, 'CERT');
  const key = file(options.keyFile, 'KEY');
  const needsTls = options.tls ?? /^(1|true)$/i.test(process.env.NATS_TLS ?? '');
  return {
    user: setting(options.user, 'USER'),
    pass: setting(options.password, 'PASSWORD'),
    token: setting(options.token, 'TOKEN'),
    ...(creds && { authenticator: credsAuthenticator(Buffer.from(creds)) }),
    ...((needsTls || ca || cert || key) && { tls: { ca, cert, key } }),
  };
}
