import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type MessagePort, Worker } from 'node:worker_threads';
import { type ExecutionPlan, expandedPlan } from '@hsdk/compile';
import { createLogger, describeValue, escapeControls, RuntimeError } from '@hsdk/diagnostics';
import { checkOptions } from '@hsdk/graph/add-on';
import type { ObserverSpec, RunSession } from '@hsdk/runtime';
import { tokens } from '../tokens.ts';
import { applyChanges, parametersOf } from './parameters.ts';
import type { FromServer, ServerOptions, Shared, ToServer } from './protocol.ts';

/** Options of {@link openFoxglove}. */
export interface FoxgloveOptions {
  /** The port on 127.0.0.1. A free one is taken unless this is given. */
  readonly port?: number;
  /** Sites that may connect besides Foxglove's and Lichtblick's own, as `http://localhost:8080`. */
  readonly origins?: readonly string[];
}

/** Counts of samples, over all viewers. */
export interface FoxgloveStats {
  /** Those that were sent to a viewer. */
  readonly sent: number;
  /** Those that a viewer had subscribed to and did not get. The run itself has lost none of them. */
  readonly dropped: number;
}

/** Serves one run to Foxglove and Lichtblick. It keeps the process alive until it is closed or disposed of. */
export interface FoxgloveServer extends AsyncDisposable {
  /** The address to connect to. Whoever has it can read the run and change its parameters. */
  readonly url: string;
  /** For the run's `observers`. */
  readonly observer: ObserverSpec;
  /** Lets viewers change the parameters of a session that was started with `observer`, and gives it back. */
  attach(session: RunSession): RunSession;
  /** How many samples it has sent and dropped so far. */
  stats(): FoxgloveStats;
  /** Sends what is waiting, for at most a second, and stops serving. */
  close(): Promise<void>;
}

function allocate(outputs: number): Shared {
  const memory = (size: number): SharedArrayBuffer => new SharedArrayBuffer(size * outputs);
  return {
    wanted: new Uint8Array(memory(1)),
    epochs: new BigInt64Array(memory(8)),
    overflowed: new Float64Array(memory(8)),
    unencodable: new Float64Array(memory(8)),
    sent: new Float64Array(memory(8)),
    skipped: new Float64Array(memory(8)),
  };
}

function sum(...lists: Float64Array[]): number {
  return lists.reduce((total, list) => list.reduce((a, b) => a + b, total), 0);
}

function refuse(problem: string): never {
  throw new RuntimeError('InvalidArgument', problem, { token: tokens.FOXGLOVE_OPTION_INVALID });
}

/** A site's address as a browser sends it. */
function originOf(site: string): string {
  const origin = URL.canParse(site) ? new URL(site).origin : 'null';
  if (origin !== 'null') return origin;
  return refuse(`${describeValue(site)} is no origin; write it as http://localhost:8080`);
}

async function listening(worker: Worker, port: number): Promise<number> {
  try {
    const [message] = await once(worker, 'message');
    return message.port;
  } catch (cause) {
    const message = `the Foxglove server cannot listen on port ${port}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: tokens.FOXGLOVE_PORT_UNAVAILABLE });
  }
}

/** Serves a run of `plan` over the Foxglove WebSocket protocol, on the loopback interface alone. */
export async function openFoxglove(
  plan: ExecutionPlan,
  options: FoxgloveOptions = {},
): Promise<FoxgloveServer> {
  checkOptions('openFoxglove()', options, ['port', 'origins']);
  const { port = 0, origins = [] } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    refuse(`the port is ${describeValue(port)}; give a whole number from 0 to 65535`);
  if (!Array.isArray(origins)) refuse(`origins is ${describeValue(origins)}; give a list`);
  const expanded = expandedPlan(plan.requireNoErrors());
  const shared = allocate(expanded.graph().outputs.length);
  const workerData: ServerOptions = {
    name: `hsdk: ${plan.graph().name}`,
    port,
    token: randomBytes(16).toString('hex'),
    origins: origins.map(originOf),
    parameters: parametersOf(plan),
    shared,
  };
  const worker = new Worker(new URL('./server.js', import.meta.url), { workerData, execArgv: [] });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const url = `ws://127.0.0.1:${await listening(worker, port)}/${workerData.token}`;
  const post = (message: ToServer, ports: MessagePort[] = []): void =>
    worker.postMessage(message, ports);
  const warn = (text: string): void => createLogger({}).warn(escapeControls(text));
  let session: RunSession | undefined;

  // The run does not depend on being watched.
  worker.on('error', (error) => {
    shared.wanted.fill(0);
    warn(`The Foxglove server has ended: ${error.message}`);
  });
  worker.on('message', async (message: FromServer) => {
    if (message.kind === 'notice') warn(message.text);
    if (message.kind !== 'change') return;
    post({ kind: 'changed', problems: await applyChanges(session, message.changes) });
  });
  const close = async (): Promise<void> => {
    shared.wanted.fill(0);
    post({ kind: 'close' });
    await exited;
  };
  return {
    url,
    observer: {
      url: new URL('./observer.js', import.meta.url),
      options: { ...shared, digest: expanded.digest() },
      onMessage: (it) => post({ kind: 'observer', port: it as MessagePort }, [it as MessagePort]),
    },
    attach(given): RunSession {
      if (session !== undefined)
        refuse('a Foxglove server shows one run; open another for this one');
      session = given;
      return given;
    },
    stats: () => ({
      sent: sum(shared.sent),
      dropped: sum(shared.overflowed, shared.unencodable, shared.skipped),
    }),
    close,
    [Symbol.asyncDispose]: close,
  };
}
