import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import {
  type NatsConnection,
  NatsConnectionImpl,
  type NodeConnectionOptions,
  setTransportFactory,
} from '@nats-io/transport-node';
import { NodeTransport, nodeResolveHost } from '@nats-io/transport-node/lib/node_transport.js';

/** A connection, and the socket beneath it. */
export interface Dialled {
  readonly connection: NatsConnection;
  readonly socket: Socket;
}

interface DialOptions extends NodeConnectionOptions {
  /** Is given each socket as it is made: the plain one, and then any with TLS. */
  onSocket?(socket: Socket): void;
}

/**
 * The client's transport, with two things mended. It hides its socket, which it never closes if the
 * server stays silent in the handshake. And it checks the certificate of an IP address against
 * `localhost`.
 */
class Transport extends NodeTransport {
  declare options: DialOptions & NodeTransport['options'];
  private host = '';

  override async dial(server: { hostname: string; port: number }): Promise<Socket> {
    const { onSocket } = this.options;
    // The factory is global, so this may be a connection of the program's own.
    if (onSocket === undefined) return super.dial(server);
    this.host = server.hostname.replace(/^\[|\]$/g, '');
    const socket = connect({ host: this.host, port: server.port, noDelay: true });
    onSocket(socket);
    await once(socket, 'connect');
    return socket;
  }

  override async startTLS(): Promise<TLSSocket> {
    const { host, options } = this;
    if (options.onSocket === undefined) return super.startTLS();
    const tls = { ...options.tls, host, servername: isIP(host) ? '' : host };
    this.options = { ...options, tls };
    const socket = await super.startTLS();
    options.onSocket(socket);
    return socket;
  }
}

/** Makes one attempt to connect. If it fails or the signal aborts, it leaves no socket open. */
export async function dial(options: NodeConnectionOptions, signal: AbortSignal): Promise<Dialled> {
  let socket: Socket | undefined;
  const abort = (): void => {
    socket?.on('error', () => {}).destroy(new Error('the attempt was given up'));
  };
  const dialOptions: DialOptions = {
    ...options,
    name: 'hsdk',
    reconnect: false,
    resolve: false,
    noEcho: true,
    // Or each request would capture a stack, in case it fails.
    noAsyncTraces: true,
    onSocket(made): void {
      socket = made;
      if (signal.aborted) abort();
    },
  };
  signal.addEventListener('abort', abort);
  try {
    setTransportFactory({ factory: () => new Transport(), dnsResolveFn: nodeResolveHost });
    const connection = await NatsConnectionImpl.connect(dialOptions);
    if (socket !== undefined && !signal.aborted) return { connection, socket };
    await connection.close();
    throw new Error('the attempt was overtaken');
  } catch (error) {
    abort();
    throw error;
  } finally {
    signal.removeEventListener('abort', abort);
  }
}
