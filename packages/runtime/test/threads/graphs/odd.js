import { isMainThread } from 'node:worker_threads';
import { t } from '@hsdk/graph';
import { liveGraph, note, Source } from './parts.js';

/** One source on a worker, and ways for that worker to go wrong as it loads. */
export default async ({ onWorker, late } = {}) => {
  const odd = isMainThread ? undefined : onWorker;
  if (odd === 'throws') throw new Error('no such device');
  while (odd === 'loops');
  const graph = liveGraph();
  const say = (out) => out.emit(process.execArgv.join(' '));
  const source = graph.op(Source, 'source', t.string, odd === 'differs' ? 2 : 1, say);
  note(graph, 'out', source.out);
  if (!late) graph.partition('worker', [source]);
  return Object.assign(graph, { source });
};
