import { Graph, t } from '@hsdk/graph';
import { gather, map, split } from '@hsdk/operators';

const Found = t.list(t.struct('Found', { label: t.text(8) }), 4);
const Lengths = t.list(t.u32, 4);

const graph = new Graph('lists');
const each = graph.op(split(Found), 'each');
const all = graph.op(gather(Lengths), 'all');
const measure = graph.op(
  map(Found.element, t.u32, ({ label }) => label.length),
  'measure',
);
graph.addFlow(each.item, measure.in);
graph.addFlow(measure.out, all.item);
graph.addFlow(each.count, all.count);
// @ts-expect-error: an element of another type
graph.addFlow(each.item, all.item);
// @ts-expect-error: a list of another bound
graph.addFlow(all.out, graph.op(split(t.list(t.u32, 5)), 'longer').in);
// @ts-expect-error: a list is no array
graph.addFlow(all.out, graph.op(split(t.array(t.u32, 4)), 'array').in);
// @ts-expect-error: a scalar has no elements
split(t.u32);
// @ts-expect-error: what is received is read-only
map(Lengths, t.u32, (list) => list.push(1));
