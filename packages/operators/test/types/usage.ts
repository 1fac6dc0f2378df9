import { EventEmitter } from 'node:events';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { compile } from '@hsdk/compile';
import { Graph, hz, ms, type Sample, t } from '@hsdk/graph';
import {
  callback,
  collect,
  collectSamples,
  filter,
  fromEmitter,
  fromIterable,
  map,
  merge,
  throttle,
  timeOffset,
  toAsyncIterable,
} from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';

const graph = new Graph('types');
const Point = t.struct('Point', { x: t.f64 });
const Frame = t.tensor({ dtype: 'u8', shape: [4] });

// Rows may hold more than the payload, such as their stamps.
const rows = [{ x: 1, stamp: 5n }];
const points = graph.op(fromIterable(Point, rows, { captureTime: (row) => row.stamp }), 'points');
fromIterable(t.local<Buffer>('Chunk'), () => createReadStream('file'), {
  captureTime: (chunk) => chunk.length,
});
fromIterable(t.f64, new ReadableStream<number>());
fromIterable(t.f64, Readable.toWeb(Readable.from([1])));
fromIterable(t.f64, async function* (signal) {
  while (!signal.aborted) yield 1;
});
// @ts-expect-error strings are no numbers
fromIterable(t.f64, ['1']);
// @ts-expect-error nor is a stream of them
fromIterable(t.f64, new ReadableStream<string>());

fromEmitter(Point, new EventEmitter<{ move: [number] }>(), 'move', {
  select: (x: number) => ({ x }),
});
fromEmitter(t.f64, createReadStream('file'), 'data');
fromEmitter(t.f64, new EventTarget(), 'message', { select: (event: MessageEvent) => event.data });
// @ts-expect-error select must give the payload
fromEmitter(Point, new EventEmitter(), 'move', { select: (x: number) => x });

const xs = graph.op(
  map(Point, t.f64, async (point) => point.x),
  'xs',
);
graph.addFlow(points.out, xs.in);
graph.addFlow(xs.out, graph.op(merge(t.f64, 3), 'merged').in[2]);
graph.addFlow(xs.out, graph.op(throttle(t.f64, hz(1)), 'thin').in);
graph.setParams(graph.op(timeOffset(t.f64, ms(1)), 'offset'), { offsetNs: ms(2) });
map(t.u8, Frame, (_, __, pool) => pool.allocateTensor().unwrap());
filter(Frame, (frame) => frame.data[0] > 0);
// @ts-expect-error the function must give the output's payload
map(Point, t.string, (point) => point.x);
// @ts-expect-error a received value is read-only
callback(Point, (point) => point.x++);
// @ts-expect-error an f64 is no u32
graph.addFlow(xs.out, graph.op(filter(t.u32, Boolean), 'counts').in);
// @ts-expect-error a source has no input
points.in;
// @ts-expect-error a bare number is no duration
timeOffset(t.f64, 12);

collect(t.f64, []);
collectSamples(Point, []);
collect(t.f64, [] as number[]);
collect(t.f64, [] as (number | string)[]);
// @ts-expect-error nor may it hold only some numbers
collect(t.f64, [] as 1[]);
collect(Point, [] as { x: number }[]);
collectSamples(t.f64, [] as Sample<number>[]);
// @ts-expect-error the array must take the payload
collect(t.f64, [] as string[]);

for await (const point of toAsyncIterable(Point).values(runAsync(compile(graph)))) {
  point.x satisfies number;
  // @ts-expect-error a Point has no y
  point.y;
}
