import { inspect } from 'node:util';
import { TensorHandle, TensorOrigin, TensorPool } from '@hsdk/tensor';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

const spec = { dtype: 'f32', shape: [{ max: 4 }, 2] };
const lend = (pool, shape?) => pool.allocate(shape).unwrap();
const ENDED = 'TENSOR_USE_AFTER_RELEASE';

test('a loan has the largest shape, or any that the spec allows', () => {
  const pool = new TensorPool(spec, 1, { name: 'points' });
  for (const [asked, rows] of [
    [undefined, 4],
    [[1, 2], 1],
    [[0, 2], 0],
    [[4, 2], 4],
  ]) {
    const loan = lend(pool, asked);
    expect([loan.shape, loan.strides, loan.data.length]).toEqual([[rows, 2], [2, 1], rows * 2]);
    loan.cancel();
  }
  for (const shape of [[5, 2], [1, 1], [2], [-1, 2], [0.5, 2], 8, null]) {
    expect(pool.allocate(shape).error.message).toContain('points lends f32[<=4,2]@host only');
  }
  expect(pool.available).toBe(1);
});

test('publishing ends the loan, and the last release frees the slot', () => {
  const pool = new TensorPool(spec, 1);
  const loan = lend(pool);
  const { data } = loan;
  const tensor = pool.publish(loan);
  expect(() => loan.data).toThrow(ENDED);
  expect(() => pool.publish(loan)).toThrow(ENDED);
  const kept = tensor.retain();
  tensor.release();
  expect(kept.data).toBe(data);
  expect(pool.allocate().error.code).toBe('ResourceExhausted');
  kept.release();
  expect(pool.available).toBe(1);
  for (const use of ['release', 'retain', 'clone']) expect(() => kept[use]()).toThrow(ENDED);
  expect(pool.available).toBe(1);
});

test('each kind of handle refuses the ending of another', () => {
  const pool = new TensorPool(spec, 2);
  const [loan, tensor] = [lend(pool), pool.publish(lend(pool))];
  expect(() => loan.retain()).toThrow('clone()');
  expect(() => loan.release()).toThrow('retain()');
  expect(() => tensor.cancel()).toThrow('only a loan');
  expect(() => new TensorPool(spec, 1).publish(loan)).toThrow('of this pool');
  expect(pool.available).toBe(0);
});

test("a borrowed tensor is retained up to its origin's limit", () => {
  const pool = new TensorPool(spec, 1);
  const tensor = pool.publish(lend(pool));
  const borrowed = new TensorHandle('borrowed', new TensorOrigin('sink.in', 1), tensor.live());
  const kept = borrowed.retain();
  for (const handle of [borrowed, kept]) {
    expect(() => handle.retain()).toThrow(/TENSOR_RETAIN_LIMIT_EXCEEDED.*sink\.in.*retain: 2/);
  }
  kept.release();
  borrowed.retain().release();
  borrowed.slot = null;
  expect(() => borrowed.shape).toThrow('retain() or clone() it');
  tensor.release();
  expect(pool.available).toBe(1);
});

test('the slot freed last is lent first, and none while it is held', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('take', 'retain', 'release'), fc.nat()), {
    maxLength: 80,
    size: 'max',
  });
  const property = fc.property(steps, (script) => {
    const pool = new TensorPool(spec, 3);
    const free = [0, 1, 2];
    const held = [];
    for (const [step, pick] of script) {
      if (step === 'take') {
        const result = pool.allocate();
        expect(result.ok ? result.value.live().index : undefined).toBe(free.shift());
        if (result.ok) held.push(pool.publish(result.value));
      } else if (step === 'retain' && held.length > 0) held.push(held[pick % held.length].retain());
      else if (held.length > 0) {
        const [tensor] = held.splice(pick % held.length, 1);
        const { index } = tensor.live();
        tensor.release();
        if (!held.some((it) => it.live().index === index)) free.unshift(index);
      }
      expect(pool.available).toBe(free.length);
    }
  });
  fc.assert(property);
});

test('a pool takes memory only for the slots that are in use at once', () => {
  const before = process.memoryUsage().arrayBuffers;
  const pool = new TensorPool({ dtype: 'u8', shape: [2 ** 24] }, 1000);
  const buffers = new Set();
  for (let round = 0; round < 600; round++) {
    for (const loan of [lend(pool), lend(pool)]) {
      buffers.add(loan.data.buffer);
      loan.cancel();
    }
  }
  expect(buffers.size).toBe(2);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(3 * 2 ** 24);
});

test('a slot whose memory cannot be had is refused, and stays free', () => {
  const pool = new TensorPool(spec, 2, { name: 'points' });
  function NoMemory() {
    throw new RangeError('Array buffer allocation failed');
  }
  vi.stubGlobal('ArrayBuffer', NoMemory);
  const refused = pool.allocate();
  vi.unstubAllGlobals();
  expect(refused.error.message).toContain('points got 0 of its 2 slots');
  expect([pool.available, lend(pool).data.length]).toEqual([2, 8]);
});

test('an ended loan throws while its slot is lent again, and an open one is never lent twice', () => {
  const pool = new TensorPool(spec, 10);
  const [open, stale] = [lend(pool), lend(pool)];
  const { data } = stale;
  stale.cancel();
  for (let count = 0; count < 30; count++) {
    const loan = lend(pool);
    expect(loan.data).toBe(data);
    expect(loan).not.toBe(open);
    if (count < 8) expect(() => stale.data).toThrow(ENDED);
    loan.cancel();
  }
});

test('poison stays to be seen for eight more loans', () => {
  const pool = new TensorPool(spec, 1000, { poison: true });
  const arrays = Array.from({ length: 27 }, () => {
    const loan = lend(pool);
    const { data } = loan;
    loan.cancel();
    return data;
  });
  expect([new Set(arrays.slice(0, 9)).size, new Set(arrays).size]).toEqual([9, 9]);
});

test('poison spoils a saved array, and not a clone', () => {
  const loan = lend(new TensorPool(spec, 1, { poison: true }));
  const saved = loan.data.fill(1);
  const clone = loan.clone();
  loan.cancel();
  expect([saved[7], clone.data[7]]).toEqual([Number.NaN, 1]);
});

test('a pool uses the buffers that it is given', () => {
  const buffers = [new SharedArrayBuffer(32)];
  expect(lend(new TensorPool(spec, 1, { buffers })).data.buffer).toBe(buffers[0]);
  expect(() => new TensorPool(spec, 2, { buffers })).toThrow('as many buffers');
});

test('a pool that cannot be is refused before it takes memory', () => {
  const exhausted = expect.objectContaining({ code: 'ResourceExhausted' });
  expect(() => new TensorPool({ dtype: 'u8', shape: [2 ** 30] }, 1024)).toThrow(exhausted);
  expect(() => new TensorPool(spec, 2 ** 31)).toThrow(exhausted);
  expect(() => new TensorPool({ dtype: 'u8' }, 1)).toThrow('needs a dtype, a shape');
  expect(() => new TensorPool(spec, 0)).toThrow('1 or more slots');
  expect(() => new TensorPool({ ...spec, memory: 'gpu' }, 1)).toThrow('needs a gpu device');
});

test('device buffers are freed once, also when the device runs out of room', () => {
  const freed = [];
  let made = 0;
  const allocate = () => {
    if (made === 4) throw new Error('out of memory');
    return made++;
  };
  const device = { memory: 'gpu', allocate, free: (buffer) => freed.push(buffer) };
  const onDevice = (size) => new TensorPool({ ...spec, memory: 'gpu' }, size, { device });
  const pool = onDevice(2);
  const loan = lend(pool);
  expect(loan.deviceBuffer).toBe(0);
  expect(() => loan.data).toThrow('download');
  pool.dispose();
  pool.dispose();
  expect(() => onDevice(3)).toThrow('got 2 of its 3 slots');
  expect(freed).toEqual([0, 1, 2, 3]);
});

test('a tensor is logged as its elements, and without throwing once its time has ended', () => {
  const loan = lend(new TensorPool(spec, 1, { name: 'points' }), [1, 2]);
  loan.data.set([3, 4]);
  expect(inspect(loan, { breakLength: Infinity })).toBe(
    "{ dtype: 'f32', shape: [ 1, 2 ], memory: 'host', data: Float32Array(2) [ 3, 4 ] }",
  );
  loan.cancel();
  expect(inspect(loan)).toBe('[a tensor whose time has ended]');
});
