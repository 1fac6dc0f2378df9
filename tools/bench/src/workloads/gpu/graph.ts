import { type Outcome, Output, type OutputHandle, type TensorType, t } from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { download, upload, wgsl } from '@hsdk/webgpu';
import { CountedSource } from '../integers.ts';
import type { Compose } from '../pipeline.ts';
import { mark, marksOf, shaders, WORKGROUP } from './kernels.ts';

class Frames extends CountedSource {
  readonly out: Output<TensorType<'u32'>>;

  constructor(count: number, type: TensorType<'u32'>) {
    super(count);
    this.out = new Output(type);
  }

  compute(): Outcome {
    const frame = this.out.allocateTensor().unwrap();
    mark(frame.data, this.index++);
    return this.out.emit(frame);
  }
}

/** A source, an upload, an operator for each kernel, a download and a sink that tells `onFrame`. */
export function gpuChain(count: number, length: number, onFrame: () => void): Compose {
  const host = t.tensor({ dtype: 'u32', shape: [length] });
  const gpu = t.tensor({ dtype: 'u32', shape: [length], memory: 'gpu' });
  const workgroups = [Math.ceil(length / WORKGROUP)];
  return (graph, sum) => {
    const up = graph.op(upload(host), 'up');
    graph.addFlow(graph.op(Frames, 'source', count, host).out, up.in);
    let last: OutputHandle<TensorType<'u32'>> = up.out;
    for (const [index, code] of shaders.entries()) {
      const Kernel = wgsl({ code, workgroups, inputs: { x: gpu }, outputs: { y: gpu } });
      const { inputs, outputs } = graph.op(Kernel, `kernel${index}`);
      graph.addFlow(last, inputs.x);
      last = outputs.y;
    }
    const down = graph.op(download(host), 'down');
    const Sink = callback(host, ({ data }) => {
      sum.add(marksOf(data), 0);
      onFrame();
    });
    graph.addFlow(last, down.in);
    graph.addFlow(down.out, graph.op(Sink, 'sink').in);
  };
}
