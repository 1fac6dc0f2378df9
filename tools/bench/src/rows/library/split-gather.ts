import { t } from '@hsdk/graph';
import { callback, gather, map, split } from '@hsdk/operators';
import * as rx from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Counter } from '../../workloads/integers.ts';
import { observable } from '../../workloads/library.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { counter$ } from '../../workloads/stamped.ts';

const List = t.list(t.i32, 8);
const items = new Array<number>(List.max);
const listOf = (value: number): number[] => items.fill(value);
const increment = (value: number): number => value + 1;

export default {
  work: 'lists of eight integers, each split, mapped one integer at a time, and gathered',
  unit: 'ns a list',
  size: { full: 300_000, quick: 80_000 },
  contenders: {
    hsdk: (size) =>
      nsEach(
        size,
        pipeline((graph, sum) => {
          const lists = graph.op(map(t.i32, List, listOf), 'lists');
          const each = graph.op(split(List), 'each');
          const step = graph.op(map(t.i32, t.i32, increment), 'step');
          const all = graph.op(gather(List), 'all');
          const Sink = callback(List, (list, ctx) => sum.add(list[7], ctx.activationTime));
          graph.addFlow(graph.op(Counter, 'source', size).out, lists.in);
          graph.addFlow(lists.out, each.in);
          graph.addFlow(each.item, step.in);
          graph.addFlow(step.out, all.item);
          graph.addFlow(each.count, all.count);
          graph.addFlow(all.out, graph.op(Sink, 'sink').in);
        }),
      ),
    'RxJS 7': observable(
      (size) =>
        counter$(size).pipe(
          rx.concatMap(({ time, value }) =>
            rx.from(listOf(value)).pipe(
              rx.map(increment),
              rx.toArray(),
              rx.map((list) => ({ time, list })),
            ),
          ),
        ),
      (sum, { time, list }) => sum.add(list[7], time),
    ),
  },
  targets: [faster('RxJS 7', 0.5)],
} satisfies Row;
