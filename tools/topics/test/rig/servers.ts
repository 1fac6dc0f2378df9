import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nats } from '@hsdk/nats';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { needsProgram } from '../../../checks/needs.ts';
import { natsGround } from './grounds.ts';

export const openssl = needsProgram('openssl');

/** A server with these flags and this configuration, until the test ends. */
export async function served(test, flags?, settings?) {
  const ground = await natsGround.open(flags, settings);
  test.onTestFinished(() => ground.close());
  return ground;
}

export const uriOf = ({ port }, subject = 'rover.imu') => `nats://127.0.0.1:${port}/${subject}`;

/** Opens a publisher or a subscriber, until the test ends. */
export async function client(test, end, uri, type, { settings = {}, ...options } = {}) {
  const opened = await end(uri, type, { transports: [nats(settings)], onWarning() {}, ...options });
  test.onTestFinished(() => opened.close());
  return opened;
}

export async function managerOf(test, { port }, timeout = 1000) {
  const connection = await connect({ servers: `127.0.0.1:${port}` });
  test.onTestFinished(() => connection.close());
  return jetstreamManager(connection, { checkAPI: false, timeout });
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A certificate for a name such as `DNS:localhost`, and the flags of a server that shows it. */
export function certify(test, name) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-tls-'));
  test.onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cert, key] = [join(folder, 'cert'), join(folder, 'key')];
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test -addext subjectAltName=${name}`;
  execFileSync(openssl.path, [...request.split(' '), '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  return { cert, flags: ['--tls', '--tlscert', cert, '--tlskey', key] };
}
