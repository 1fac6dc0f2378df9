import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { Graph, hz, RealtimeClock, t } from '@hsdk/graph';
import { fromIterable, map } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { serveMetrics } from '@hsdk/service';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';

const HELD = 'longest hold of the thread, ms';
const Relay = map(t.i32, t.i32, (value) => value);

async function scrape(size: number): Promise<Trial> {
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  let { out } = graph.op(fromIterable(t.i32, [1], { rate: hz(1) }), 'source');
  for (let index = 1; index < size; index++) {
    const relay = graph.op(Relay, `relay${index}`);
    graph.addFlow(out, relay.in);
    out = relay.out;
  }
  const plan = compile(graph);
  const metrics = await serveMetrics(plan);
  await metrics.attach(runAsync(plan, { observers: [metrics.observer] })).wait();

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor measures from its first tick.
  await setTimeout(5);
  const pieces: Uint8Array[] = [];
  const { figure } = await nsEach(1e6, async () => {
    const { body } = await fetch(`${metrics.url}/metrics`);
    for await (const piece of body ?? []) pieces.push(piece);
  });
  delay.disable();
  await metrics.close();
  const timed = `${Buffer.concat(pieces)}`.match(/^hsdk_compute_seconds_count/gm);
  return { figure, result: timed?.length, metrics: { [HELD]: delay.max / 1e6 } };
}

export default {
  work: "one scrape of the metrics of a chain, which shares its thread; the size is the chain's length",
  unit: 'ms',
  size: { full: 1000, quick: 200 },
  contenders: { hsdk: scrape },
  expected: (size) => size,
  targets: [atMost('hsdk', 25, HELD)],
} satisfies Row;
