import { t } from '@hsdk/graph';
import { liveGraph, Source, Stage } from './parts.js';

const Frame = t.tensor({ dtype: 'u8', shape: [64] });

/** Two readers of each frame, of which the one on a worker may write to it. */
export default ({ writes }) => {
  const graph = liveGraph();
  const camera = graph.op(Source, 'camera', Frame, 500, (out, index) => {
    const loan = out.allocateTensor().unwrap();
    loan.data.fill(index);
    return out.emit(loan);
  });
  const near = graph.op(Stage, 'near', Frame, null, () => {});
  const far = graph.op(Stage, 'far', Frame, null, ({ data: frame }) => {
    if (writes) frame.data[9]++;
  });
  graph.addFlow(camera.out, near.in);
  graph.addFlow(camera.out, far.in);
  graph.partition('worker', [far]);
  return graph;
};
