import { Input, ms, Output, onReady, t } from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';
import { expect, test } from 'vitest';
import { every, Rig, when } from './fixtures/rig.ts';

const Frame = t.tensor({ dtype: 'u8', shape: [4] });

function emitFrame() {
  const loan = this.out.allocateTensor().unwrap();
  loan.data.fill(this.next++);
  return this.out.emit(loan);
}

/** A camera of 20 frames, and a way to add the operators that read it. */
function filming(compute = emitFrame) {
  const rig = new Rig();
  const camera = rig.op('camera', () => ({ out: new Output(Frame), next: 0 }), {
    contract: () => when(onReady()).completeAfter(20),
    compute,
  });
  const read = (name, use, { from = camera, retain, forwards } = {}) => {
    const fields = () => {
      const input = new Input(Frame, { retain });
      return { in: input, out: new Output(Frame, { forwards: forwards ? [input] : undefined }) };
    };
    const op = rig.op(name, fields, {
      compute(ctx) {
        return use(this.in.receiveData().unwrap(), this, ctx);
      },
    });
    rig.graph.addFlow(from.out, op.in);
    return op;
  };
  return { rig, read };
}
const pass = (frame, op) => op.out.emit(frame);
const causeOf = async (rig) => (await rig.run()).detail.error.token;

test('fan-out and forwarding share the bytes, and every slot comes back', async () => {
  const { rig, read } = filming();
  const [near, far] = [[], []];
  const note = (list, frame) =>
    void list.push([frame.data.buffer, frame.data.byteOffset, frame.data[0]]);
  read('near', (frame) => note(near, frame));
  const from = read('relay', pass, { forwards: true });
  read('far', (frame, _, ctx) => ctx.sleep(ms(5)).then(() => note(far, frame)), { from });
  const { pool } = (await rig.run()).outputs['camera.out'];
  expect(far.map((it) => it[2])).toEqual(every(1, 20));
  expect(far.every((it, index) => it[0] === near[index][0] && it[1] === near[index][1])).toBe(true);
  expect(pool.available).toBe(pool.slots);
});

test('a loan that is left over returns by itself, and one beyond the budget is refused', async () => {
  const { rig } = filming(function () {
    this.out.allocateTensor().unwrap();
    expect(this.out.allocateTensor().error.code).toBe('ResourceExhausted');
  });
  expect((await rig.run()).state).toBe('completed');
});

test('a retained or cloned tensor outlasts its activation', async () => {
  const { rig, read } = filming();
  const seen = [];
  let [kept, copy] = [];
  read(
    'diff',
    (frame) => {
      copy ??= frame.clone();
      seen.push(kept?.data[0]);
      kept?.release();
      kept = frame.retain();
    },
    { retain: 1 },
  );
  expect((await rig.run()).state).toBe('completed');
  expect([seen, copy.data[0]]).toEqual([[undefined, ...every(1, 19)], 0]);
});

test('retaining too many fails', async () => {
  const { rig, read } = filming();
  read('hoard', (frame) => void frame.retain(), { retain: 2 });
  expect(await causeOf(rig)).toBe('TENSOR_RETAIN_LIMIT_EXCEEDED');
});

test('a tensor that was merely kept cannot be read later', async () => {
  const { rig, read } = filming();
  const kept = [];
  read('keeps', (frame) => {
    kept.push(frame);
    return void kept[0].data;
  });
  expect(await causeOf(rig)).toBe('TENSOR_USE_AFTER_RELEASE');
});

test('forwarding must be declared', async () => {
  const { rig, read } = filming();
  read('relay', pass);
  expect(await causeOf(rig)).toBe('TENSOR_FORWARD_UNDECLARED');
});

test("an emitted tensor is checked against its output's spec", async () => {
  const { rig } = filming(function () {
    return this.out.emit(createTensor('f32', [4]));
  });
  expect((await rig.run()).detail).toMatchObject({
    error: { token: 'TENSOR_SPEC_VIOLATED' },
    mismatches: [{ port: 'out', field: 'dtype', provided: 'f32', required: 'u8' }],
  });
});
