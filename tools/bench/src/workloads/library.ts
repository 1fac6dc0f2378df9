import { type Graph, type OutputHandle, t } from '@hsdk/graph';
import { callback, type Step } from '@hsdk/operators';
import type { Observable } from 'rxjs';
import { nsEach } from '../harness/meters.ts';
import type { Contender } from '../harness/row.ts';
import { Checksum } from './checksum.ts';
import { Counter, Sum } from './integers.ts';
import { pipeline } from './pipeline.ts';
import type { Stamped } from './stamped.ts';

/** The integers from 0, one at a time. */
export function* integers(count: number): Generator<number> {
  for (let value = 0; value < count; value++) yield value;
}

/** Times one of the library's steps, between a source of stamped integers and a sink. */
export function step(create: () => new () => Step<typeof t.i32>): Contender {
  return (size) =>
    nsEach(
      size,
      pipeline((graph, sum) => {
        const middle = graph.op(create(), 'step');
        graph.addFlow(graph.op(Counter, 'source', size).out, middle.in);
        graph.addFlow(middle.out, graph.op(Sum, 'sink', sum).in);
      }),
    );
}

/** Times one of the library's sources. Its stamps are the clock's, and so are left out of the sum. */
export function source(add: (graph: Graph, size: number) => OutputHandle<typeof t.i32>): Contender {
  return (size) =>
    nsEach(
      size,
      pipeline((graph, sum) => {
        const Sink = callback(t.i32, (value) => sum.add(value, 0));
        graph.addFlow(add(graph, size), graph.op(Sink, 'sink').in);
      }),
    );
}

/** Times an observable to its end. */
export function observable<T>(
  create: (size: number) => Observable<T>,
  add: (sum: Checksum, item: T) => void,
): Contender {
  return (size) => {
    const sum = new Checksum();
    const items = create(size);
    return nsEach(size, async () => {
      await new Promise<void>((complete, error) =>
        items.subscribe({ next: (item) => add(sum, item), complete, error }),
      );
      return { ...sum };
    });
  };
}

/** Times an observable of stamped integers. */
export function stamped$(create: (size: number) => Observable<Stamped>): Contender {
  return observable(create, (sum, { time, value }) => sum.add(value, time));
}

/** Times an observable whose values have been given the clock's reading, as hsdk's sources do. */
export function timestamped$(create: (size: number) => Observable<{ value: number }>): Contender {
  return observable(create, (sum, { value }) => sum.add(value, 0));
}
