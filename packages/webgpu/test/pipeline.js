import { Graph, hz, SimulatedClock, t } from '@hsdk/graph';
import { callback, fromIterable } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';
import { download, upload, wgsl } from '@hsdk/webgpu';

const host = t.tensor({ dtype: 'f32', shape: [3] });
const gpu = t.tensor({ dtype: 'f32', shape: [3], memory: 'gpu' });

const Scale = wgsl({
  inputs: { x: gpu },
  outputs: { y: gpu },
  workgroups: [1],
  constants: { GAIN: 2 },
  code: `
    override GAIN: f32;
    @group(0) @binding(0) var<storage, read> x: array<f32>;
    @group(0) @binding(1) var<storage, read_write> y: array<f32>;

    @compute @workgroup_size(64)
    fn main(@builtin(global_invocation_id) id: vec3u) {
      if (id.x < arrayLength(&y)) { y[id.x] = x[id.x] * GAIN; }
    }`,
});

export default () => {
  const graph = new Graph('scale', { defaultClock: new SimulatedClock() });
  const frames = [createTensor('f32', [3], Float32Array.of(1, 2, 3))];
  const source = graph.op(fromIterable(host, frames, { rate: hz(30) }), 'source');
  const up = graph.op(upload(host), 'up');
  const scale = graph.op(Scale, 'scale');
  const down = graph.op(download(gpu), 'down');
  const print = graph.op(
    callback(host, ({ data }) => console.log(data.join())),
    'print',
  );
  graph.addFlow(source.out, up.in);
  graph.addFlow(up.out, scale.inputs.x);
  graph.addFlow(scale.outputs.y, down.in);
  graph.addFlow(down.out, print.in);
  return graph;
};
