import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { RuntimeError } from '@hsdk/diagnostics';
import { refusalOf, safetyHeaders } from '@hsdk/loopback';
import { tokens } from '../tokens.ts';
import type { JpegFeed, Picture } from './jpeg-feed.ts';
import { assets } from './page.ts';

const MAX_CONNECTIONS = 64;
/** How long a request waits for a new picture, before it is told that there is none. */
const WAIT_MS = 1000;

/**
 * Serves the page and the newest pictures. A viewer asks again when it has shown what it got, so
 * nothing queues for a slow one, and one connection carries any number of streams.
 */
export class ViewServer {
  readonly #token = randomBytes(16).toString('hex');
  readonly #server = createServer((request, response) => this.#answer(request, response));
  /** Each stream's newest picture, numbered across all streams. */
  readonly #newest: (Picture & { serial: number })[] = [];
  readonly #waiting = new Set<() => void>();
  #serial = 0;

  constructor(private readonly feeds: readonly JpegFeed[]) {
    this.#server.maxConnections = MAX_CONNECTIONS;
  }

  /** Gives the page's address. */
  async listen(port: number): Promise<string> {
    try {
      await once(this.#server.listen({ port, host: '127.0.0.1' }), 'listening');
    } catch (cause) {
      const message = `the live view cannot listen on port ${port}: ${(cause as Error).message}`;
      throw new RuntimeError('Failure', message, { token: tokens.VIDEO_VIEW_PORT_UNAVAILABLE });
    }
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${this.#token}/`;
  }

  publish(stream: number, picture: Picture): void {
    this.#newest[stream] = { ...picture, serial: ++this.#serial };
    for (const send of this.#waiting) send();
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const reply = (status: number, body: string, type = 'text/plain'): void =>
      void response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    const refusal = refusalOf(request, this.#token);
    const [path, query] = String(request.url)
      .slice(this.#token.length + 1)
      .split('?');
    const asset = assets.get(path);
    if (refusal !== undefined) reply(403, refusal);
    else if (request.method !== 'GET') reply(405, 'The live view can only be read.');
    else if (asset) reply(200, asset.text, asset.type);
    // The page's assets are named relative to the final slash.
    else if (path === '') response.writeHead(302, { location: `/${this.#token}/` }).end();
    else if (path !== '/pictures') reply(404, 'The live view has no such page.');
    else this.#poll(Number(new URLSearchParams(query).get('after')) || 0, response);
  }

  #poll(after: number, response: ServerResponse): void {
    for (const feed of this.feeds) feed.isWanted = true;
    const forget = (): void => {
      clearTimeout(timer);
      this.#waiting.delete(send);
    };
    const send = (): void => {
      forget();
      this.#send(after, response);
    };
    const timer = setTimeout(send, WAIT_MS).unref();
    response.once('close', forget);
    if (this.#serial > after) send();
    else this.#waiting.add(send);
  }

  /** Sends a line of JSON that describes every stream, and then the new pictures. */
  #send(after: number, response: ServerResponse): void {
    const jpegs: Buffer[] = [];
    const streams = this.feeds.map(({ name, seenAt }, i) => {
      const silentMs = seenAt === undefined ? undefined : performance.now() - seenAt;
      if (!(this.#newest[i]?.serial > after)) return { name, silentMs };
      const { jpeg, capturedMs, delayMs } = this.#newest[i];
      jpegs.push(jpeg);
      return { name, silentMs, capturedMs, delayMs, bytes: jpeg.length };
    });
    const head = Buffer.from(`${JSON.stringify({ serial: this.#serial, streams })}\n`);
    response.writeHead(200, { 'content-type': 'application/octet-stream' });
    response.end(Buffer.concat([head, ...jpegs]));
  }
}
