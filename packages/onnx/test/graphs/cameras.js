import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { collect, fromIterable } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';

const Pair = t.tensor({ dtype: 'f32', shape: [2] });

export default ({ model, replicas, count }) => {
  const graph = new Graph('cameras', { defaultClock: new RealtimeClock() });
  const Net = onnxModel({ model, threads: 1 });
  const net = graph.replicate(Net, 'net', { replicas, streams: 2 });
  graph.seen = [[], []];
  for (const [stream, seen] of graph.seen.entries()) {
    const pairOf = (_, index) => createTensor('f32', [2], Float32Array.of(stream + 1, index + 1));
    const Source = fromIterable(Pair, Array.from({ length: count }, pairOf));
    const Sink = collect(Pair, { push: ({ data }) => seen.push([...data]) });
    graph.addFlow(graph.op(Source, `camera${stream}`).out, net.inputs.x[stream]);
    graph.addFlow(net.outputs.y[stream], graph.op(Sink, `sink${stream}`).in);
  }
  return graph;
};
