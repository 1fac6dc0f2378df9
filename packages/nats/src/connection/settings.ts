import { readFileSync } from 'node:fs';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import { credsAuthenticator, type NodeConnectionOptions } from '@nats-io/transport-node';
import type { NatsOptions } from '../spec.ts';

const check: OptionChecker = new OptionChecker();

/** The transport's options, with those from the environment filled in. */
export interface Settings {
  /** The client's options for authentication and TLS. */
  readonly credentials: NodeConnectionOptions;
  readonly domain: string | undefined;
  readonly replicas: number | undefined;
}

/** Throws if an option is wrong, or a file cannot be read. */
export function readSettings(options: NatsOptions): Settings {
  checkOptions('nats()', options, [
    'user',
    'password',
    'token',
    'credsFile',
    'caFile',
    'certFile',
    'keyFile',
    'tls',
    'domain',
    'replicas',
  ]);
  const domain = setting(options.domain, 'JS_DOMAIN');
  if (domain !== undefined && !(typeof domain === 'string' && /^[^\s.*>]+$/.test(domain)))
    check.refuse('domain (NATS_JS_DOMAIN)', domain, 'a name without dots, spaces or wildcards');
  const replicas = setting(options.replicas, 'REPLICAS');
  if (replicas !== undefined && !/^[1-5]$/.test(String(replicas)))
    check.refuse('replicas (NATS_REPLICAS)', replicas, 'a whole number from 1 to 5');
  return {
    credentials: readCredentials(options),
    domain,
    replicas: replicas === undefined ? undefined : Number(replicas),
  };
}

function setting<T>(given: T | undefined, name: string): T | string | undefined {
  return given ?? (process.env[`NATS_${name}`] || undefined);
}

function readCredentials(options: NatsOptions): NodeConnectionOptions {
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
