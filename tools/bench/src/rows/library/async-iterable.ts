import { Readable, Transform } from 'node:stream';
import { compile } from '@hsdk/compile';
import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { fromIterable, map, toAsyncIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { integers } from '../../workloads/library.ts';

const triple = (value: number): number => value * 3;

function hsdk(size: number): AsyncIterable<number> {
  const Sink = toAsyncIterable(t.i32);
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  const step = graph.op(map(t.i32, t.i32, triple), 'step');
  graph.addFlow(graph.op(fromIterable(t.i32, integers(size)), 'source').out, step.in);
  graph.addFlow(step.out, graph.op(Sink, 'sink').in);
  return Sink.values(runAsync(compile(graph)));
}

function streams(size: number): AsyncIterable<number> {
  const step = new Transform({
    objectMode: true,
    transform: (value, _, done) => done(null, triple(value)),
  });
  return Readable.from(integers(size)).pipe(step);
}

function looping(open: (size: number) => AsyncIterable<number>): Contender {
  return (size) =>
    nsEach(size, async () => {
      const sum = new Checksum();
      for await (const value of open(size)) sum.add(value, 0);
      return { ...sum };
    });
}

export default {
  work: 'a generator, one step and a for await loop, with backpressure',
  unit: 'ns a value',
  size: { full: 2_000_000, quick: 500_000 },
  contenders: { hsdk: looping(hsdk), 'Node streams': looping(streams) },
  targets: [faster('Node streams', 2)],
} satisfies Row;
