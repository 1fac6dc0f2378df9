import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Graph, hz, RealtimeClock, SimulatedClock, t } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { collectSamples, fromIterable } from '@hsdk/operators';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { InferenceSession } from 'onnxruntime-node';
import { expect, test, vi } from 'vitest';
import { model } from './models.ts';

setAutomaticDiagnosticLoggingEnabled(false);

const f32 = (...shape) => t.tensor({ dtype: 'f32', shape });
const floats = (...values) => createTensor('f32', [values.length], Float32Array.from(values));
const negate = (input, output = input) =>
  model({ x: ['float32', input] }, [['Neg', ['x'], 'y']], { y: ['float32', output] });

/** Feeds each input its tensors, at 1 Hz, and gives each output as `[seconds, shape, values]`. */
async function infer(options, feeds = {}) {
  const graph = new Graph('test', { defaultClock: new SimulatedClock() });
  const net = graph.op(onnxModel(options), 'net');
  for (const [i, [name, type]] of Object.entries(options.inputs).entries()) {
    const Source = fromIterable(type, feeds[name] ?? [], { rate: hz(1) });
    graph.addFlow(graph.op(Source, `source${i}`).out, net.inputs[name]);
  }
  const results = {};
  for (const [i, [name, type]] of Object.entries(options.outputs).entries()) {
    results[name] = [];
    const push = ({ data, captureTime }) =>
      results[name].push([captureTime / 1e9, data.shape, [...data.data]]);
    graph.addFlow(net.outputs[name], graph.op(collectSamples(type, { push }), `sink${i}`).in);
  }
  const session = runAsync(compile(graph));
  await session.wait();
  const { error, stage } = session.diagnostics()[0]?.detail ?? {};
  return error ? { error: error.message, stage } : results;
}

test('inputs are paired by time, and each wanted output is emitted with that time', async () => {
  const pair = ['float32', [2]];
  const nodes = [
    ['Sub', ['a:0', '/b/in'], 'difference'],
    ['Greater', ['a:0', '/b/in'], 'greater'],
    ['Neg', ['a:0'], 'unwanted'],
  ];
  const options = {
    model: model({ 'a:0': pair, '/b/in': pair }, nodes, {
      difference: pair,
      greater: ['bool', [2]],
      unwanted: pair,
    }),
    inputs: { '/b/in': f32(2), 'a:0': f32(2) },
    outputs: { greater: t.tensor({ dtype: 'u8', shape: [2] }), difference: f32(2) },
  };
  // The second tensor is a view into the middle of its buffer.
  const offset = createTensor('f32', [2], Float32Array.of(9, 0, 7).subarray(1));
  expect(
    await infer(options, { 'a:0': [floats(5, 1), offset], '/b/in': [floats(2, 2), floats(1, 1)] }),
  ).toEqual({
    difference: [
      [0, [2], [3, -1]],
      [1, [2], [-1, 6]],
    ],
    greater: [
      [0, [2], [1, 0]],
      [1, [2], [0, 1]],
    ],
  });
});

test('an input that the model gives back as an output keeps its values', async () => {
  const pair = ['float32', [2]];
  const options = {
    model: model({ x: pair }, [['Neg', ['x'], 'y']], { x: pair, y: pair }),
    inputs: { x: f32(2) },
    outputs: { x: f32(2) },
  };
  expect(await infer(options, { x: [floats(1, 2)] })).toEqual({ x: [[0, [2], [1, 2]]] });
});

test.each([2, 'n'])('half floats travel as their bits, on an axis of %s', async (axis) => {
  const half = ['float16', [axis]];
  const type = t.tensor({ dtype: 'u16', shape: [2] });
  const options = {
    model: model({ x: half }, [['Neg', ['x'], 'y']], { y: half }),
    inputs: { x: type },
    outputs: { y: type },
  };
  const x = [createTensor('u16', [2], Uint16Array.of(0x3c00, 0xc000))];
  expect(await infer(options, { x })).toEqual({ y: [[0, [2], [0xbc00, 0x4000]]] });
});

test('an output whose shape follows the data may be empty, and must keep to its bound', async () => {
  const options = {
    model: model({ x: ['float32', ['n']] }, [['NonZero', ['x'], 'y']], { y: ['int64', [1, 'k']] }),
    inputs: { x: f32({ max: 4 }) },
    outputs: { y: t.tensor({ dtype: 'i64', shape: [1, { max: 2 }] }) },
  };
  expect(await infer(options, { x: [floats(0, 3, 0, 4), floats(0)] })).toEqual({
    y: [
      [0, [1, 2], [1n, 3n]],
      [1, [1, 0], []],
    ],
  });
  expect((await infer(options, { x: [floats(1, 1, 1)] })).error).toContain(
    "output 'y' is i64[1,3] in the model, but its port is i64[1,<=2]",
  );
});

test.each([[['n']], [undefined]])(
  'a model whose shape is %j runs on fixed ports',
  async (shape) => {
    const options = { model: negate(shape), inputs: { x: f32(2) }, outputs: { y: f32(2) } };
    expect(await infer(options, { x: [floats(1, 2)] })).toEqual({ y: [[0, [2], [-1, -2]]] });
  },
);

test.each([
  [[2], { x: f32(3) }, { y: f32(2) }, "input 'x' is f32[2] in the model, but its port is f32[3]"],
  [[2], { x: f32({ max: 2 }) }, { y: f32(2) }, 'its port is f32[<=2]'],
  [
    ['n'],
    { x: f32(1, 2) },
    { y: f32(2) },
    "input 'x' is f32[n] in the model, but its port is f32[1,2]",
  ],
  [[2], { x: t.tensor({ dtype: 'u8', shape: [2] }) }, { y: f32(2) }, 'its port is u8[2]'],
  [[2], { x: f32(2) }, { y: f32({ max: 1 }) }, "output 'y' is f32[2] in the model"],
  [
    ['n'],
    { x: f32(2) },
    { y: f32(5) },
    "output 'y' is f32[2] in the model, but its port is f32[5]",
  ],
  [
    [2],
    { z: f32(2) },
    { y: f32(2) },
    "input 'x', f32[2], has no port; it has no input 'z', only 'x' f32[2]",
  ],
  [[2], { x: f32(2) }, { z: f32(2) }, "it has no output 'z', only 'y' f32[2]"],
])('ports that disagree fail the start: %#', async (shape, inputs, outputs, message) => {
  const { error, stage } = await infer({ model: negate(shape), inputs, outputs });
  expect(stage).toBe('start');
  expect(error).toMatch(/^ONNX_MODEL_MISMATCH: /);
  expect(error).toContain(message);
});

test('a shape that depends on the data is judged by real results', async () => {
  const nonZero = model({ x: ['float32', [2]] }, [['NonZero', ['x'], 'y']], {
    y: ['int64', [1, 'n']],
  });
  const options = {
    model: nonZero,
    inputs: { x: f32(2) },
    outputs: { y: t.tensor({ dtype: 'i64', shape: [1, 2] }) },
  };
  expect(await infer(options, { x: [floats(1, 1)] })).toEqual({ y: [[0, [1, 2], [0n, 1n]]] });
  expect((await infer(options, { x: [floats(1, 0)] })).error).toMatch(/^ONNX_MODEL_MISMATCH: /);
});

const plain = { model: negate([2]), inputs: { x: f32(2) }, outputs: { y: f32(2) } };

test('a missing provider fails the start, even with the CPU behind it', async () => {
  expect(await infer({ ...plain, providers: [{ name: 'nonesuch' }, 'cpu'] })).toEqual({
    stage: 'start',
    error: expect.stringMatching(/^ONNX_PROVIDER_UNAVAILABLE: .*no provider nonesuch; it has cpu/),
  });
});

test("what cannot be loaded or run fails in onnxruntime's words", async () => {
  const url = new URL('absent.onnx', import.meta.url);
  expect((await infer({ ...plain, model: url })).error).toMatch(
    /^ONNX_MODEL_LOAD_FAILED: .*absent.onnx.*exist/,
  );
  expect((await infer({ ...plain, model: Uint8Array.of(1, 2, 3) })).error).toMatch(/protobuf/i);
  const sum = model({ a: ['float32', ['n']], b: ['float32', ['m']] }, [['Add', ['a', 'b'], 'y']], {
    y: ['float32'],
  });
  const any = f32({ max: 3 });
  const feeds = { a: [floats(1, 2)], b: [floats(1, 2, 3)] };
  expect(
    (await infer({ model: sum, inputs: { a: any, b: any }, outputs: { y: any } }, feeds)).error,
  ).toMatch(/^ONNX_RUN_FAILED: the model failed on a\[2\], b\[3\].*broadcast/s);
});

test.each([
  [{ model: undefined }, 'model must be a path'],
  [{ inputs: {} }, 'at least one'],
  [{ inputs: { x: t.f32 } }, 'inputs.x must be a t.tensor'],
  [{ outputs: { y: t.tensor({ dtype: 'f32' }) } }, 'outputs.y must be'],
  [{ inputs: { x: t.tensor({ dtype: 'f32', shape: [2], memory: 'gpu' }) } }, 'host memory'],
  [{ providers: [] }, 'providers must be'],
])('unusable options are refused at once: %#', (options, message) => {
  expect(() => onnxModel({ ...plain, ...options })).toThrow(
    new RegExp(`^ONNX_OPTION_INVALID: .*${message}`),
  );
});

test('a misspelt option does not fall back to the CPU', () => {
  expect(() => onnxModel({ ...plain, provider: ['cuda'] })).toThrow("did you mean 'providers'");
});

test('a stop during an inference leaves no warning', async () => {
  const graph = new Graph('test', { defaultClock: new RealtimeClock() });
  const source = graph.op(fromIterable(f32(2), [floats(1, 2)]), 'source');
  graph.addFlow(source.out, graph.op(onnxModel(plain), 'net').inputs.x);
  const session = runAsync(compile(graph));
  const run = vi.spyOn(InferenceSession.prototype, 'run');
  run.mockImplementationOnce(function (...args) {
    run.mockRestore();
    session.requestStop();
    return this.run(...args);
  });
  expect(await session.wait()).toBe('stopped');
  expect(session.diagnostics()).toEqual([]);
});

test('a recurrent model gets its state back by a feedback flow', async () => {
  const pair = ['float32', [2]];
  const Net = onnxModel({
    model: model({ x: pair, h: pair }, [['Add', ['x', 'h'], 'next']], { next: pair }),
    inputs: { x: f32(2), h: f32(2) },
    outputs: { next: f32(2) },
    state: ['h'],
  });
  const graph = new Graph('test', { defaultClock: new SimulatedClock() });
  const net = graph.op(Net, 'net');
  const steps = [floats(1, 2), floats(10, 20), floats(100, 200)];
  const sums = [];
  const push = ({ data }) => sums.push([...data.data]);
  graph.addFlow(graph.op(fromIterable(f32(2), steps), 'source').out, net.inputs.x);
  graph.addFlow(net.outputs.next, net.inputs.h, { feedback: true });
  graph.addFlow(net.outputs.next, graph.op(collectSamples(f32(2), { push }), 'sink').in);
  expect(await runAsync(compile(graph), { strict: true }).wait()).toBe('completed');
  expect(sums).toEqual([
    [1, 2],
    [11, 22],
    [111, 222],
  ]);
});

test.each([
  [['hh'], 'no input'],
  [['x', 'h'], 'not all'],
  [['h'], 'must be fixed'],
])('the state %j is refused', (state, message) => {
  const ports = { inputs: { x: f32(2), h: f32({ max: 2 }) }, outputs: { next: f32(2) } };
  expect(() => onnxModel({ model: 'net.onnx', ...ports, state })).toThrow(message);
});

test('replicas of a model serve two streams', { timeout: 60_000 }, async () => {
  const args = { model: negate([2]), replicas: 2, count: 50 };
  const graph = await loadGraph(new URL('./graphs/cameras.js', import.meta.url), args);
  const session = runAsync(compile(graph));
  expect([await session.wait(), session.diagnostics()]).toEqual(['completed', []]);
  const expected = [-1, -2].map((first) => Array.from({ length: 50 }, (_, i) => [first, -1 - i]));
  expect(Reflect.get(graph, 'seen')).toEqual(expected);
});
