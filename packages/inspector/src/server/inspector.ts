import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type ExecutionPlan, expandedPlan, withheldOf } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import type { RunSession } from '@hsdk/runtime';
import { Details } from '../live/details.ts';
import { allocateJournals } from '../live/journal.ts';
import type { ProbeOptions, Summaries } from '../live/probe.ts';
import { ProbeReader } from '../live/probe-reader.ts';
import { allocateMeter, readersOf, type Timer } from '../timing/timings.ts';
import { tokens } from '../tokens.ts';
import { Broadcast } from './broadcast.ts';
import { Frames } from './frames.ts';
import { answer, type ServerState } from './routes.ts';

/** Options of `openInspector`. */
export interface InspectorOptions {
  /** The port on 127.0.0.1. A free one is taken unless this is given. */
  readonly port?: number;
}

/** The live page of one run. It keeps the process alive until it is closed or disposed of. */
export interface Inspector extends Timer, AsyncDisposable {
  /** The page's address. Whoever has it can read the run and change its parameters. */
  readonly url: string;
  /** Shows a session that was started with `observer`, and gives it back. */
  attach(session: RunSession): RunSession;
  /**
   * On a terminal, after a run that has completed or failed, calls `announce` and waits for Ctrl-C, so
   * that the page can still be read. Otherwise it resolves at once.
   */
  linger(announce: (notice: string) => void): Promise<void>;
  /** Stops serving. An open page keeps its last view. */
  close(): Promise<void>;
}

const MAX_CONNECTIONS = 64;

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen({ port, host: '127.0.0.1' }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const message = `the inspector cannot listen on port ${port}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: tokens.INSPECTOR_PORT_UNAVAILABLE });
  }
}

/** Serves a live page for a run of `plan`, on the loopback interface alone. */
export async function openInspector(
  plan: ExecutionPlan,
  { port = 0 }: InspectorOptions = {},
): Promise<Inspector> {
  const graph = plan.graph();
  const expanded = expandedPlan(plan).graph();
  const memory: ProbeOptions = {
    ...allocateMeter(plan),
    journals: allocateJournals(expanded),
    watched: new Uint8Array(new SharedArrayBuffer(expanded.outputs.length)),
    withheld: withheldOf(expandedPlan(plan)),
  };
  const probes = new ProbeReader(plan, memory);
  const details = new Details(graph, probes);
  const broadcast = new Broadcast(graph, details);
  const served: ServerState = { token: randomBytes(16).toString('hex'), graph, broadcast };
  const server = createServer((request, response) => answer(served, request, response));
  server.maxConnections = MAX_CONNECTIONS;
  const close = async (): Promise<void> => {
    await broadcast.end();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  };
  return {
    url: `http://127.0.0.1:${await listen(server, port)}/${served.token}/`,
    observer: {
      url: new URL('../live/probe.js', import.meta.url),
      options: memory,
      onMessage: (summaries) => details.add(probes.fold(summaries as Summaries)),
    },
    ...readersOf(graph, () => probes.rows()),
    attach(session): RunSession {
      if (served.session !== undefined) {
        throw new RuntimeError(
          'InvalidArgument',
          'an inspector shows one run; open another for this one',
        );
      }
      served.session = session;
      broadcast.start(new Frames(plan, session, probes));
      void session.wait().then(() => broadcast.finish());
      return session;
    },
    async linger(announce): Promise<void> {
      const { state = 'stopped' } = served.session ?? {};
      const isAttended = process.stdin.isTTY && process.stdout.isTTY;
      if (!isAttended || state === 'stopped' || state === 'running') return;
      const interrupted = once(process, 'SIGINT');
      announce('The inspector stays open. Press Ctrl-C to leave.');
      await interrupted;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
