import type { ServerResponse } from 'node:http';
import { finished } from 'node:stream/promises';
import type { PlanGraph } from '@hsdk/compile';
import type { Details } from '../live/details.ts';
import type { Events } from '../live/protocol.ts';
import { FrameInterval } from './frame-interval.ts';
import type { Frames } from './frames.ts';

/** How long a page may take to read its last frame. */
const END_MS = 500;

function eventOf<Name extends keyof Events>(name: Name, data: Events[Name]): Buffer {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** What a page has asked for. */
interface Viewer {
  readonly operator: number | undefined;
  /** A hidden page gets only the last frame, which it could not ask for once the process has gone. */
  readonly isHidden: boolean;
}

/** Sends frames to the open pages. One that has not read its last frame misses the next. */
export class Broadcast {
  private readonly pages = new Map<ServerResponse, Viewer>();
  private readonly plan: Buffer;
  private frames: Frames | undefined;
  /** The latest frame, once a page has needed it. */
  private frame: Buffer | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isFinished = false;
  private readonly interval = new FrameInterval();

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

  add(page: ServerResponse, viewer: Viewer): void {
    page.writeHead(200, { 'content-type': 'text/event-stream' }).write(this.plan);
    this.pages.set(page, viewer);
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
    this.isFinished = true;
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
    this.timer = setTimeout(() => this.tick(), this.interval.after(startMs)).unref();
  }

  private advance(pages: readonly ServerResponse[]): void {
    this.frames?.note();
    this.frame = undefined;
    for (const page of pages) this.send(page);
  }

  private send(page: ServerResponse): void {
    const { operator, isHidden } = this.pages.get(page) as Viewer;
    if (this.frames === undefined || (isHidden && !this.isFinished)) return;
    this.frame ??= eventOf('frame', this.frames.frame());
    // The page stops listening at a run's last frame, so that comes last.
    if (operator !== undefined) page.write(eventOf('detail', this.details.of(operator)));
    page.write(this.frame);
  }

  private watch(): void {
    const visible = [...this.pages.values()].filter(({ isHidden }) => !isHidden);
    this.details.watch(visible.flatMap(({ operator }) => operator ?? []));
  }
}
