import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Graph, hz, RealtimeClock, SimulatedClock, t } from '@hsdk/graph';
import { collect, fromIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { download, upload, webgpu, wgsl } from '@hsdk/webgpu';

setAutomaticDiagnosticLoggingEnabled(false);

export const vector = t.tensor({ dtype: 'f32', shape: [3], memory: 'gpu' });
export const floats = (...values) =>
  createTensor('f32', [values.length], Float32Array.from(values));

/** A kernel from one vector `x` to another `y`, with a statement for each element `i`. */
export const each = (statement, options = {}) =>
  wgsl({
    inputs: { x: vector },
    outputs: { y: vector },
    workgroups: [3],
    code: `@group(0) @binding(0) var<storage, read> x: array<f32>;
      @group(0) @binding(1) var<storage, read_write> y: array<f32>;
      @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
        let i = id.x;
        ${statement}
      }`,
    ...options,
  });

/** Builds a graph around GPU operators, with their uploads and downloads. */
export class Rig {
  #ends = 0;

  constructor(defaultClock = new SimulatedClock()) {
    this.graph = new Graph('test', { defaultClock });
  }

  feed(input, type, tensors, pace = true) {
    const host = t.tensor({ ...type.spec, memory: 'host' });
    const id = this.#ends++;
    const source = this.graph.op(fromIterable(host, tensors, { rate: hz(1), pace }), `source${id}`);
    const up = this.graph.op(upload(type), `up${id}`);
    this.graph.addFlow(source.out, up.in);
    this.graph.addFlow(up.out, input);
  }

  /** Gives a list, which the run fills with the elements of each tensor. */
  take(output, type) {
    const host = t.tensor({ ...type.spec, memory: 'host' });
    const id = this.#ends++;
    const results = [];
    const push = ({ data }) => results.push([...data]);
    const down = this.graph.op(download(type), `down${id}`);
    this.graph.addFlow(output, down.in);
    this.graph.addFlow(down.out, this.graph.op(collect(host, { push }), `sink${id}`).in);
    return results;
  }

  /** Gives each record as `[token, operator, message]`. */
  async run(options = {}) {
    const session = runAsync(compile(this.graph), { devices: [webgpu(options)] });
    await session.wait();
    return session
      .diagnostics()
      .map(({ token, detail }) => [token, detail.operatorPath, detail.error?.message]);
  }
}

/** Sends vectors through kernels named `k0`, `k1` and so on; if `live`, with frames overlapping. */
export async function chain(classes, tensors, { live = false, ...options } = {}) {
  const rig = new Rig(live ? new RealtimeClock() : undefined);
  const kernels = classes.map((Class, index) => rig.graph.op(Class, `k${index}`));
  rig.feed(kernels[0].inputs.x, vector, tensors, !live);
  for (const [index, next] of kernels.slice(1).entries()) {
    rig.graph.addFlow(kernels[index].outputs.y, next.inputs.x);
  }
  const results = rig.take(kernels.at(-1).outputs.y, vector);
  return { records: await rig.run(options), results };
}
