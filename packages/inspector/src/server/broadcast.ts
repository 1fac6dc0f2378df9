import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import type { PlanGraph } from '@hsdk/compile';
import type { Details } from '../live/details.ts';
import type { Frames } from '../live/frames.ts';
import type { Events } from '../live/protocol.ts';

const MIN_INTERVAL_MS = 250;
const MAX_INTERVAL_MS = 2000;
/** Frames grow with the graph, so they are spaced to take this share of the main thread. */
const SHARE = 0.005;
/** How long a page may take to read its last frame. */
const END_MS = 500;

function eventOf<Name extends keyof Events>(name: Name, data: Events[Name]): Buffer {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** Sends frames to the open pages. One that has not read its last frame misses the next. */
export class Broadcast {
  /** Each page's stream, and the operator that it has selected. */
  private readonly pages = new Map<ServerResponse, number | undefined>();
  private readonly plan: Buffer;
  private frames: Frames | undefined;
  /** The latest frame, once a page has needed it. */
  private frame: Buffer | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** What the last ticks took. The least is the truest, as a thread can be preempted. */
  private readonly costsMs = [0, 0, 0, 0];

  constructor(
    graph: PlanGraph,
    private readonly details: Details,
  ) {
    this.plan = eventOf('plan', graph);
  }

  start(frames: Frames): void {
    this.frames = frames;
    this.tick();
  }

  add(page: ServerResponse, operator: number | undefined): void {
    page.writeHead(200, { 'content-type': 'text/event-stream' }).write(this.plan);
    this.pages.set(page, operator);
    this.watch();
    page.on('close', () => {
      this.pages.delete(page);
      this.watch();
    });
    this.send(page);
  }

  /** Makes the last frame, which later pages get too. */
  finish(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.advance([...this.pages.keys()]);
  }

  /** Ends every stream in good order, since a browser may drop what came just before a broken end. */
  async end(): Promise<void> {
    this.finish();
    const signal = AbortSignal.timeout(END_MS);
    await Promise.allSettled(
      [...this.pages.keys()].map((page) => finished(page.end(), { signal })),
    );
  }

  private tick(): void {
    const startMs = performance.now();
    this.advance([...this.pages.keys()].filter((page) => !page.writableNeedDrain));
    this.costsMs.shift();
    this.costsMs.push(performance.now() - startMs);
    const intervalMs = Math.max(MIN_INTERVAL_MS, Math.min(...this.costsMs) / SHARE);
    this.timer = setTimeout(() => this.tick(), Math.min(intervalMs, MAX_INTERVAL_MS)).unref();
  }

  private advance(pages: readonly ServerResponse[]): void {
    this.frames?.note();
    this.frame = undefined;
    for (const page of pages) this.send(page);
  }

  private send(page: ServerResponse): void {
    if (this.frames === undefined) return;
    this.frame ??= eventOf('frame', this.frames.frame());
    const operator = this.pages.get(page);
    // The page stops listening at a run's last frame, so that comes last.
    if (operator !== undefined) page.write(eventOf('detail', this.details.of(operator)));
    page.write(this.frame);
  }

  private watch(): void {
    this.details.watch([...this.pages.values()].filter((operator) => operator !== undefined));
  }
}
