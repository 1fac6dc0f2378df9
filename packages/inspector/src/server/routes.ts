import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { PlanGraph } from '@hsdk/compile';
import { refusalOf, safetyHeaders } from '@hsdk/loopback';
import type { RunSession } from '@hsdk/runtime';
import type { Broadcast } from './broadcast.ts';
import { applyEdit } from './edits.ts';

/** What requests are answered from. */
export interface ServerState {
  readonly token: string;
  readonly graph: PlanGraph;
  readonly broadcast: Broadcast;
  session?: RunSession;
}

const assets = new Map([
  ['GET /', ['index.html', 'text/html']],
  ['GET /main.js', ['main.js', 'text/javascript']],
  ['GET /page.css', ['page.css', 'text/css']],
]);

/** Answers one request. It never rejects, as that would end the process and its run. */
export async function answer(
  served: ServerState,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { token, graph, session } = served;
  const reply = (status: number, body: string | Buffer, type = 'text/plain'): void =>
    void response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
  const refusal = refusalOf(request, token);
  if (refusal !== undefined) return reply(403, refusal);
  const [path, query] = String(request.url)
    .slice(token.length + 1)
    .split('?');
  const route = `${request.method} ${path}`;
  const [file, type] = assets.get(route) ?? [];
  try {
    if (file)
      return reply(200, await readFile(new URL(`../assets/${file}`, import.meta.url)), type);
    // The page's assets are named relative to the final slash.
    if (route === 'GET ') return void response.writeHead(302, { location: `/${token}/` }).end();
    if (route === 'GET /events') {
      const options = new URLSearchParams(query);
      const operator = graph.operators[Number.parseInt(options.get('operator') ?? '', 10)]?.id;
      return served.broadcast.add(response, { operator, isHidden: options.has('hidden') });
    }
    if (route !== 'POST /params') return reply(404, 'The inspector has no such page.');
    if (session === undefined) return reply(409, 'The run has not started.');
    const result = await applyEdit(request, graph, session);
    return result.ok ? reply(200, '') : reply(400, result.error.message);
  } catch (error) {
    if (response.headersSent) response.destroy();
    else reply(500, String(error));
  }
}
