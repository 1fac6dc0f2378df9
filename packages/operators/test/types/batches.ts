import { Graph, t } from '@hsdk/graph';
import { batch, batchOf, callback, unbatch, window } from '@hsdk/operators';

const graph = new Graph('batches');
const Point = t.struct('Point', { x: t.f32 });
const points = graph.op(batch(Point, { size: 4 }), 'points');
graph.addFlow(points.out, graph.op(unbatch(Point, { size: 4 }), 'same').in);
// @ts-expect-error The sizes differ.
graph.addFlow(points.out, graph.op(unbatch(Point, { size: 8 }), 'larger').in);
// @ts-expect-error A string has no fixed layout.
batch(t.string, { size: 4 });

callback(
  batchOf(t.tensor({ dtype: 'u8', shape: [2] }), 4),
  ({ data }) => void (data[0] satisfies number),
);

const windows = graph.op(window(t.list(t.i16, 64), { size: 16 }), 'windows');
graph.addFlow(
  windows.out,
  graph.op(
    callback(t.array(t.i16, 16), () => {}),
    'frames',
  ).in,
);
