import { setTimeout } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';
import { t } from '@hsdk/graph';
import { liveGraph, Source, Stage } from './parts.js';

const line = 'x'.repeat(10_000);

const acts = {
  argv: (out) => out.emit(JSON.stringify(process.argv)),
  logs(_, words, ctx) {
    for (; words[0] < 2000; Atomics.add(words, 0, 1)) ctx.log.info({ line }, `${words[0]}`);
  },
  prints(_, words) {
    for (; words[0] < 2000; Atomics.add(words, 0, 1)) console.log(line);
  },
  burst(out) {
    for (let index = 0; index < 100_000; index++) out.emit(`${index}`).unwrap();
  },
};

/** One activation on a worker. With `loads`, the worker counts in `words` as it begins and ends that. */
export default async ({ act, words, loads, maxEmitsPerCompute = 1 }) => {
  if (loads && !isMainThread) {
    Atomics.add(words, 0, 1);
    await setTimeout(100);
    Atomics.add(words, 0, 1);
  }
  const graph = liveGraph();
  const call = (out, _, ctx) => acts[act](out, words, ctx);
  const source = graph.op(Source, 'source', t.string, 1, call, { maxEmitsPerCompute });
  const seen = [];
  graph.addFlow(
    source.out,
    graph.op(Stage, 'sink', t.string, null, (it) => void seen.push(it.data)).in,
  );
  graph.partition('worker', [source]);
  return Object.assign(graph, { seen });
};
