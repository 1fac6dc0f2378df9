import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import { socketFolder } from '@hsdk/files';
import type { RunSession } from '@hsdk/runtime';
import { applyChanges } from './changes.ts';
import {
  type Answer,
  MAX_REQUEST_BYTES,
  nameFileOf,
  type ParamState,
  type Request,
} from './protocol.ts';

/** The socket by which `hsdk param` reaches one run. It closes when the run ends. */
export interface ParamServer extends AsyncDisposable {
  /** Answers for a session, and gives it back. */
  attach(session: RunSession): RunSession;
  /** Stops answering, and removes the socket. */
  close(): Promise<void>;
}

function paramsOf({ operators }: PlanGraph, session: RunSession | undefined): ParamState[] {
  const stats = session?.stats().operators;
  return operators.flatMap(({ path, params }) => {
    const changed = new Map(Object.entries(stats?.[path]?.params ?? {}));
    return params.map(({ name, value, sensitive, mutable }) => {
      return { path: `${path}.${name}`, value: changed.get(name) ?? value, sensitive, mutable };
    });
  });
}

async function readRequest(socket: Socket): Promise<Request> {
  let text = '';
  for await (const chunk of socket.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > MAX_REQUEST_BYTES) throw new RangeError('the request is too long');
  }
  return JSON.parse(text);
}

/** Lets `hsdk param`, run by the same user, read and change the parameters of a run of `plan`. */
export async function serveParams(plan: ExecutionPlan): Promise<ParamServer> {
  const graph = plan.graph();
  const path = join(await socketFolder(), `${process.pid}-${randomBytes(4).toString('hex')}.run`);
  let session: RunSession | undefined;
  const answer = async (socket: Socket): Promise<void> => {
    const { set = [] } = await readRequest(socket);
    const error = set.length > 0 ? await applyChanges(graph, session, set) : undefined;
    socket.end(JSON.stringify({ params: paramsOf(graph, session), error } satisfies Answer));
  };
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.unref().on('error', () => {});
    answer(socket).catch(() => socket.destroy());
  });
  await once(server.unref().listen(path), 'listening');
  await writeFile(nameFileOf(path), graph.name);
  const close = (): Promise<void> => {
    server.close();
    return rm(nameFileOf(path), { force: true });
  };
  return {
    attach(started): RunSession {
      session = started;
      void started.wait().then(close);
      return started;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
