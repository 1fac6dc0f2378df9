import { Input, Operator, Output, t } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';
import { bindingOf, gpuOf, normalizeOnGpu, upload, webgpu, wgsl } from '@hsdk/webgpu';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { globals } from 'webgpu';
import { adapter } from './adapter.ts';
import { chain, each, floats, Rig, vector } from './rig.ts';

const frames = (count) => Array.from({ length: count }, (_, i) => floats(i, i + 1, -i));
const record = (token, operator, words) => [token, operator, expect.stringContaining(words)];

/** An operator of the user's own, which copies its input after doing `act`. */
const own = (act) =>
  class extends Operator {
    inputs = { x: new Input(vector) };
    outputs = { y: new Output(vector) };
    compute(ctx) {
      const gpu = gpuOf(ctx);
      const { buffer, size } = bindingOf(this.inputs.x.receiveData().unwrap());
      const loan = this.outputs.y.allocateTensor().unwrap();
      act(gpu);
      gpu.submit((encoder) => encoder.copyBufferToBuffer(buffer, 0, loan.deviceBuffer, 0, size));
      this.outputs.y.emit(loan).unwrap();
      return gpu.pace();
    }
  };

afterEach(() => vi.restoreAllMocks());

describe.skipIf(adapter.missing)('on the GPU', () => {
  test('a chain touches the host only at its ends', async () => {
    const writes = vi.spyOn(globals.GPUQueue.prototype, 'writeBuffer');
    const reads = vi.spyOn(globals.GPUBuffer.prototype, 'mapAsync');
    const kernels = [each('y[i] = x[i] * 2;'), own(() => {}), each('y[i] = x[2 - i] + 1;')];
    expect(await chain(kernels, frames(50))).toEqual({
      records: [],
      results: frames(50).map(({ data }) => [...data].reverse().map((it) => it * 2 + 1)),
    });
    expect([writes.mock.calls.length, reads.mock.calls.length]).toEqual([50, 50]);
  });

  test('an operator that keeps the device and submits by itself sees the work before it', async () => {
    class Direct extends Operator {
      inputs = { x: new Input(vector) };
      outputs = { y: new Output(vector) };
      start(ctx) {
        this.device = gpuOf(ctx).use((device) => device);
      }
      compute() {
        const loan = this.outputs.y.allocateTensor().unwrap();
        const encoder = this.device.createCommandEncoder();
        const from = this.inputs.x.receiveData().unwrap().deviceBuffer;
        encoder.copyBufferToBuffer(from, 0, loan.deviceBuffer, 0, 12);
        this.device.queue.submit([encoder.finish()]);
        return this.outputs.y.emit(loan);
      }
    }
    expect(await chain([each('y[i] = x[i] * 2;'), Direct], frames(40), { live: true })).toEqual({
      records: [],
      results: frames(40).map(({ data }) => [...data].map((it) => it * 2)),
    });
  });

  test('kernels that run one after another share their submits', async () => {
    const submits = vi.spyOn(globals.GPUQueue.prototype, 'submit');
    const kernels = Array(6).fill(each('y[i] = x[i] + 1;'));
    const { results } = await chain(kernels, frames(60), { live: true });
    expect(results).toEqual(frames(60).map(({ data }) => [...data].map((it) => it + 6)));
    expect(submits.mock.calls.length).toBeLessThan(60 * 6);
  });

  test('a slot that comes back with another size is bound at that size', async () => {
    const bounded = t.tensor({ dtype: 'f32', shape: [{ max: 8 }], memory: 'gpu' });
    const lengths = Array.from({ length: 60 }, (_, i) => 1 + (i % 7));
    const rig = new Rig();
    const Kernel = each('y[i] = f32(arrayLength(&x));', { inputs: { x: bounded } });
    const { inputs, outputs } = rig.graph.op(Kernel, 'kernel');
    rig.feed(
      inputs.x,
      bounded,
      lengths.map((length) => createTensor('f32', [length])),
    );
    const results = rig.take(outputs.y, vector);
    expect([await rig.run(), results.map(([length]) => length)]).toEqual([[], lengths]);
  });

  test('an output starts at zero, whatever its slot held', async () => {
    const { results } = await chain([each('y[i] += x[i];')], Array(30).fill(floats(1, 2, 3)));
    expect(results).toEqual(Array(30).fill([1, 2, 3]));
  });

  test('inputs, outputs and tables are bound in order, each at its own size', async () => {
    const bounded = t.tensor({ dtype: 'f32', shape: [{ max: 8 }], memory: 'gpu' });
    const count = t.tensor({ dtype: 'u32', shape: [1], memory: 'gpu' });
    const Kernel = wgsl({
      inputs: { z: vector, a: bounded },
      outputs: { y: vector, count },
      tables: [Float32Array.of(0, 100, 200, 300).subarray(1)],
      constants: { GAIN: 10 },
      entryPoint: 'second',
      workgroups: [1, 3],
      code: `override GAIN: f32;
        @group(0) @binding(0) var<storage, read> z: array<f32>;
        @group(0) @binding(1) var<storage, read> a: array<f32>;
        @group(0) @binding(2) var<storage, read_write> y: array<f32>;
        @group(0) @binding(3) var<storage, read_write> count: u32;
        @group(0) @binding(4) var<storage, read> table: array<f32>;
        @compute @workgroup_size(1) fn first() {}
        @compute @workgroup_size(1) fn second(@builtin(workgroup_id) id: vec3u) {
          y[id.y] = table[id.y] + z[id.y] * GAIN + a[0];
          if (id.y == 0) { count = arrayLength(&a); }
        }`,
    });
    const rig = new Rig();
    const { inputs, outputs } = rig.graph.op(Kernel, 'kernel');
    rig.feed(inputs.z, vector, [floats(1, 2, 3), floats(4, 5, 6)]);
    rig.feed(inputs.a, bounded, [floats(7, 0), floats(8, 0, 0, 0, 0)]);
    const results = [rig.take(outputs.y, vector), rig.take(outputs.count, count)];
    expect(await rig.run()).toEqual([]);
    expect(results.map((it) => it.flat())).toEqual([
      [117, 227, 337, 148, 258, 368],
      [2, 5],
    ]);
  });

  test('an empty tensor goes there and back', async () => {
    const bounded = t.tensor({ dtype: 'i16', shape: [{ max: 3 }], memory: 'gpu' });
    const lists = [[1, -2, 3], [], [4]];
    const rig = new Rig();
    const pass = rig.graph.op(
      class extends Operator {
        in = new Input(bounded);
        out = new Output(bounded, { forwards: [this.in] });
        compute() {
          return this.out.emit(this.in.receiveData().unwrap());
        }
      },
      'pass',
    );
    rig.feed(
      pass.in,
      bounded,
      lists.map((it) => createTensor('i16', [it.length], Int16Array.from(it))),
    );
    const results = rig.take(pass.out, bounded);
    expect([await rig.run(), results]).toEqual([[], lists]);
  });

  test.each([
    [
      'a misspelt name',
      each('y[i] = z[i];'),
      'GPU_SHADER_INVALID',
      ":5:16 error: unresolved value 'z'",
    ],
    ['a write to an input', each('x[i] = 1;'), 'GPU_SHADER_INVALID', 'read-only'],
    ['an unknown constant', each('', { constants: { K: 1 } }), 'GPU_SHADER_INVALID', '"K"'],
    [
      'too many workgroups',
      each('', { workgroups: [2 ** 31] }),
      'GPU_VALIDATION_FAILED',
      'exceeds',
    ],
    ['a lost device', own((gpu) => gpu.use((it) => it.destroy())), 'GPU_DEVICE_LOST', 'destroyed'],
  ])('%s is one record on its operator, and nothing comes out', async (_, Class, token, words) => {
    const { records, results } = await chain([each('y[i] = x[i];'), Class, each('')], frames(9));
    expect(results).toEqual([]);
    // A loss is put down to whoever gave the device work last.
    const operator = token === 'GPU_DEVICE_LOST' ? expect.any(String) : 'k1';
    expect(records).toEqual([record(token, operator, words)]);
  });

  test('a fault in the last work of a run still fails it', async () => {
    const rig = new Rig();
    const kernel = rig.graph.op(each('', { workgroups: [2 ** 31] }), 'kernel');
    rig.feed(kernel.inputs.x, vector, frames(1));
    expect(await rig.run()).toEqual([record('GPU_VALIDATION_FAILED', 'kernel', 'exceeds')]);
  });

  test('an invalid call outside use() is a record on the run', async () => {
    const Careless = own((gpu) => gpu.use((it) => it).createBuffer({ size: 4, usage: 0 }));
    const { records, results } = await chain([Careless], frames(3));
    expect([records, results]).toEqual([[record('GPU_VALIDATION_FAILED', undefined, 'usage')], []]);
  });

  test('with no download, a slow GPU still holds the source back', async () => {
    const writes = vi.spyOn(globals.GPUQueue.prototype, 'writeBuffer');
    let done = 0;
    let lead = 0;
    vi.spyOn(globals.GPUQueue.prototype, 'onSubmittedWorkDone').mockImplementation(async () => {
      const given = writes.mock.calls.length;
      lead = Math.max(lead, given - done);
      await new Promise((resolve) => setTimeout(resolve, 1));
      done = Math.max(done, given);
    });
    const rig = new Rig();
    rig.feed(rig.graph.op(each(''), 'kernel').inputs.x, vector, frames(30));
    expect([await rig.run(), done]).toEqual([[], 30]);
    expect(lead).toBeLessThanOrEqual(2);
  });

  test('a feature that the adapter lacks fails the run', async () => {
    const { records } = await chain([each('')], frames(1), { features: ['telepathy'] });
    expect(records).toEqual([record('GPU_ADAPTER_UNAVAILABLE', 'up0', 'lacks telepathy')]);
  });

  test("a tensor past the device's limit fails the run", async () => {
    const huge = t.tensor({ dtype: 'f32', shape: [2 ** 30 + 1], memory: 'gpu' });
    const rig = new Rig();
    rig.feed(
      rig.graph.op(each('', { outputs: { y: huge } }), 'kernel').inputs.x,
      vector,
      frames(1),
    );
    expect(await rig.run()).toEqual([record('RUNTIME_RESOURCE_UNAVAILABLE', 'kernel', 'got 0 of')]);
  });
});

test('a host output is refused on a GPU input', () => {
  const { graph } = new Rig();
  const source = graph.op(fromIterable(t.tensor({ dtype: 'f32', shape: [3] }), []), 'source');
  const kernel = graph.op(each(''), 'kernel');
  expect(() => graph.addFlow(source.out, kernel.inputs.x)).toThrow('memory_kind is host, not gpu');
});

test.each([
  () => each('', { code: undefined }),
  () => each('', { workgroups: 3 }),
  () => each('', { workgroups: [1.5] }),
  () => each('', { constants: { K: '1' } }),
  () => each('', { tables: [[1]] }),
  () => each('', { inputs: {} }),
  () => each('', { inputs: { x: t.tensor({ dtype: 'f32', shape: [3] }) } }),
  () => each('', { outputs: { y: t.tensor({ ...vector.spec, shape: [{ max: 3 }] }) } }),
  () => upload(t.f32),
  () => upload(t.tensor({ dtype: 'u8' })),
  () => normalizeOnGpu({ from: { width: 2, height: 2 } }),
  () => webgpu({ powerPreference: 'fast' }),
  () => webgpu({ features: 'shader-f16' }),
])('%s is refused', (make) => expect(make).toThrow('GPU_OPTION_INVALID'));
