import { t } from '@hsdk/graph';
import { encodePayload, encodeValue } from '@hsdk/graph/codec';
import { createTensor } from '@hsdk/tensor';
import { expect, test } from 'vitest';
import { fuzz, mutateBytes, mutateJson, mutateText } from '../../../tools/checks/fuzz/fuzz.ts';

const Pose = t.struct('Pose', { ok: t.bool, at: t.array(t.f32, 3), 'a b': t.i64 });
const Image = t.tensor({ dtype: 'u16', shape: [{ max: 4 }, 2] });
const encoded = (type, value) => [type.identity, encodePayload(type, value)];

const messages = [
  { id: 2 ** 40, tags: ['é', null, true, -200], box: [0.5, 1.5], raw: Uint8Array.of(1, 2) },
  [undefined, -0, -(7n ** 30n), '\ud800', new Date(1e12 + 7), new Date(-1), Float32Array.of(1)],
  new Map([[new Set([1]), Object.assign(Object.create(null), { a: new Array(2) })]]),
  Array.from({ length: 20 }, (_, index) => ({ index, label: 'x'.repeat(2 * index) })),
];

const yaml = `# gains
camera: &base
  gain: 0x10
  type: [1, { a: "b\\n", c: &list [1e3, ~] }, *list]
lidar:
  <<: *base
  type: |
    text
`;
const json = '{"camera":{"gain":2,"type":[1,{"a":"b"}]},"lidar.gain":1403636579763555584e-18}';

const targets = {
  message: { valid: messages.map((value) => encodeValue(value)), mutate: mutateBytes },
  payload: {
    valid: [
      encoded(Pose, { ok: true, at: [1, 2, 3], 'a b': -1n }),
      encoded(Image, createTensor('u16', [3, 2])),
      encoded(t.tensor(), createTensor('f64', [0, 2, 3])),
    ],
    mutate: ([identity, bytes], random) => [identity, mutateBytes(bytes, random)],
  },
  identity: {
    valid: [t.struct('Path', { poses: t.array(Pose, 2) }), Image, t.message('Note')].map(
      (type) => type.identity,
    ),
    mutate: mutateText,
  },
  parameters: {
    valid: [
      ['p.yaml', yaml],
      ['p.json', json],
    ],
    mutate: ([file, text], random) => [
      file,
      (text === json ? mutateJson : mutateText)(text, random),
    ],
    cases: 100,
  },
};

test.concurrent.each(Object.keys(targets))('a damaged %s is read or refused', async (reader) => {
  const module = new URL('readers.js', import.meta.url);
  const { accepted, refused } = await fuzz({ module, reader, cases: 400, ...targets[reader] });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
});
