import { availableParallelism } from 'node:os';

const MIN_INTERVAL_MS = 250;
const BUSY_INTERVAL_MS = 1000;
const MAX_INTERVAL_MS = 2000;
/** Frames grow with the graph, so they are spaced to take this share of the main thread. */
const SHARE = 0.005;
/** A browser draws on several threads, and with fewer cores than this to itself it takes the run's. */
const BROWSER_CORES = 1.5;

/** Spaces a run's frames, so that neither making them nor drawing them slows the run. */
export class FrameInterval {
  /** What the last frames took. The least is the truest, as a thread can be preempted. */
  private readonly costsMs = [0, 0, 0, 0];
  private readonly busyCores = Math.max(0.5, availableParallelism() - BROWSER_CORES);
  private usage = process.cpuUsage();
  private atMs = performance.now();

  /** How long to wait after a frame whose making began at `startMs`. */
  after(startMs: number): number {
    const nowMs = performance.now();
    const { user, system } = process.cpuUsage(this.usage);
    const cores = (user + system) / 1e3 / Math.max(nowMs - this.atMs, MIN_INTERVAL_MS);
    this.usage = process.cpuUsage();
    this.atMs = nowMs;
    this.costsMs.shift();
    this.costsMs.push(nowMs - startMs);
    const leastMs = cores > this.busyCores ? BUSY_INTERVAL_MS : MIN_INTERVAL_MS;
    return Math.min(Math.max(leastMs, Math.min(...this.costsMs) / SHARE), MAX_INTERVAL_MS);
  }
}
