// The server's thread: it speaks the Foxglove WebSocket protocol, and does all encoding for it.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from 'node:worker_threads';
import { hasAddress } from '@hsdk/loopback';
import { type WebSocket, WebSocketServer } from 'ws';
import { Channels } from './channels.ts';
import { hasOrigin } from './origin.ts';
import { ParameterTable } from './parameter-table.ts';
import type { FromObserver, FromServer, ServerOptions, ToServer } from './protocol.ts';
import { answer } from './requests.ts';
import { Viewer } from './viewer.ts';

/** The second is the same protocol, as Foxglove's own servers now name it. */
const SUBPROTOCOLS = ['foxglove.websocket.v1', 'foxglove.sdk.v1'];
/** How long a sample may wait in its ring. To wake this thread for each would cost the run more. */
const POLL_MS = 4;
const MAX_CONNECTIONS = 64;
const MAX_REQUEST_BYTES = 2 ** 20;
/** How long viewers have to take their last messages. */
const CLOSE_MS = 1000;

const { name, port, token, origins, parameters, shared } = workerData as ServerOptions;
const parent = parentPort as MessagePort;
const post = (message: FromServer): void => parent.postMessage(message);
const sessionId = randomUUID();
const viewers = new Set<Viewer>();
const observers = new Set<MessagePort>();
const channels = new Channels(shared, viewers);
const table = new ParameterTable(parameters, viewers, (changes) =>
  post({ kind: 'change', changes }),
);
let poller: NodeJS.Timeout | undefined;
let refusedOrigin: string | undefined;

const sockets = new WebSocketServer({
  noServer: true,
  maxPayload: MAX_REQUEST_BYTES,
  handleProtocols: (offered) => SUBPROTOCOLS.find((it) => offered.has(it)) ?? false,
  verifyClient: ({ req }, decide) => decide(mayConnect(req), 403),
});
const server = createServer((_, response) => {
  response.writeHead(426).end('Open this address in Foxglove or Lichtblick, as a connection.');
});
server.maxConnections = MAX_CONNECTIONS;
server.on('upgrade', (request, socket, head) =>
  sockets.handleUpgrade(request, socket, head, accept),
);
server.listen({ port, host: '127.0.0.1' }, () => {
  post({ kind: 'listening', port: (server.address() as AddressInfo).port });
});

parent.on('message', (message: ToServer) => {
  if (message.kind === 'observer') {
    observers.add(message.port.on('message', receive));
    return;
  }
  catchUp();
  if (message.kind === 'changed') table.settle(message.problems);
  else close();
});

/** A browser does not say why a connection was refused, so the run's log does. */
function mayConnect(request: IncomingMessage): boolean {
  if (!hasAddress(request, token)) return false;
  if (hasOrigin(request, origins)) return true;
  const { origin } = request.headers;
  const text = `A viewer at ${origin} was refused. If it is yours, name it in origins (--foxglove-origin).`;
  if (origin !== refusedOrigin) post({ kind: 'notice', text });
  refusedOrigin = origin;
  return false;
}

function accept(socket: WebSocket): void {
  const viewer = new Viewer(socket);
  viewers.add(viewer);
  poller ??= setInterval(() => channels.serve(), POLL_MS);
  socket.on('message', (data) => answer(viewer, String(data), channels, table));
  // The socket closes itself after an error.
  socket.on('error', () => {});
  socket.on('close', () => {
    channels.unsubscribe(viewer);
    viewers.delete(viewer);
    if (viewers.size > 0) return;
    clearInterval(poller);
    poller = undefined;
  });
  const capabilities = ['parameters', 'parametersSubscribe'];
  viewer.send({ op: 'serverInfo', name, capabilities, metadata: {}, sessionId });
  channels.advertise(viewer);
}

function receive(message: FromObserver): void {
  if (message.kind === 'channels') channels.add(message.channels);
  else if (message.kind === 'ring') channels.get(message.output).useRing(message.memory);
  else if (message.kind === 'example') channels.get(message.output).learn(message.bytes);
  else table.update(message.parameter);
}

/** Handles the observers' messages that were sent before the one from the caller's thread. */
function catchUp(): void {
  for (const observer of observers) {
    for (let it = receiveMessageOnPort(observer); it; it = receiveMessageOnPort(observer))
      receive(it.message);
  }
}

function close(): void {
  channels.serve();
  clearInterval(poller);
  server.close();
  for (const { socket } of viewers) socket.close(1001, 'The run has ended.');
  // On a worker, this ends only the thread.
  sockets.close(() => process.exit());
  setTimeout(() => process.exit(), CLOSE_MS);
}
