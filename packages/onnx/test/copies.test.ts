import { t } from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Model } from '../src/model.ts';
import { model } from './models.ts';

const Pair = t.tensor({ dtype: 'f32', shape: [2] });

const bytes = model({ x: ['float32', [2]] }, [['Neg', ['x'], 'y']], { y: ['float32', [2]] });
const shared = new Tensor(new Float32Array(new SharedArrayBuffer(8)));
const session = await InferenceSession.create(bytes);
const takesShared = await session.run({ x: shared }).then(Boolean, () => false);
await session.release();

test.each([
  ['ordinary memory is used in place', ArrayBuffer, true],
  ['shared memory is copied only if onnxruntime refuses it', SharedArrayBuffer, takesShared],
])('%s', async (_, Memory, inPlace) => {
  const net = await Model.load({ model: bytes, inputs: { x: Pair }, outputs: { y: Pair } });
  const run = vi.spyOn(InferenceSession.prototype, 'run');
  onTestFinished(() => run.mockRestore());
  const [x, y] = [0, 1].map(() => createTensor('f32', [2], new Float32Array(new Memory(8))));
  x.data.set([1, 2]);
  await net.run(
    () => x,
    () => y,
  );
  await net.release();
  const [feeds, fetches] = run.mock.calls[0];
  expect([...y.data]).toEqual([-1, -2]);
  expect([feeds.x.data === x.data, fetches.y.data === y.data]).toEqual([inPlace, inPlace]);
});
