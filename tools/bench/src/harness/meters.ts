import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Trial } from './row.ts';

/** Times `work`, which gives its result, in nanoseconds for each of `count` items. */
export async function nsEach(count: number, work: () => unknown): Promise<Trial> {
  const start = performance.now();
  const result = await work();
  return { figure: ((performance.now() - start) * 1e6) / count, result };
}

/**
 * Counts the heap bytes that `work` allocates for each of `count` items. V8 reports the heap's size
 * before and after every collection, scavenges included, so short-lived garbage is counted too:
 * what was allocated is the heap's growth plus all that was freed.
 */
export async function bytesEach(count: number, work: () => unknown): Promise<Trial> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  const result = await work();
  let bytes = getHeapStatistics().used_heap_size - before;
  const { statistics } = profiler.stop();
  for (const { beforeGC, afterGC } of statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { figure: bytes / count, result, metrics: { collections: statistics.length } };
}
