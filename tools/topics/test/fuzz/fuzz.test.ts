import { t } from '@hsdk/graph';
import { encodePayload } from '@hsdk/graph/codec';
import { createTensor } from '@hsdk/tensor';
import { encode } from '@msgpack/msgpack';
import { expect, it } from 'vitest';
import { fuzz, mutateBytes, mutateText } from '../../../checks/fuzz/fuzz.ts';
import { ipcGround } from '../rig/grounds.ts';
import { frame, framed, now, word } from '../rig/wire.ts';

const module = new URL('readers.js', import.meta.url);
const mutateTheBytes = (valid, random) => ({ ...valid, bytes: mutateBytes(valid.bytes, random) });

async function expectRefusals(reader, valid, mutate, cases) {
  const { accepted, refused } = await fuzz({ module, reader, valid, mutate, cases });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
}

const frames = [
  [t.f64, 1.5],
  [
    t.struct('Pose', { id: t.u64, at: t.array(t.f32, 2), ok: t.bool }),
    { id: 1n, at: [1, 2], ok: true },
  ],
  [t.string, 'grüße'],
  [
    t.list(t.struct('Found', { label: t.text(9), at: t.list(t.u8, 2) }), 40),
    [{ label: 'grüße', at: [1] }],
  ],
  [t.message('Note'), { list: [1, { deep: new Map([[1, new Float32Array(2)]]) }] }],
  [t.tensor({ dtype: 'i16', shape: [{ max: 4 }, 2] }), createTensor('i16', [3, 2])],
].map(([type, value]) => {
  const payload = encodePayload(type, value);
  return {
    identity: type.identity,
    bytes: frame(7, [now, payload, now + 1n, payload], type.identity),
  };
});

it('gives a subscriber the samples of a frame, or refuses it', () => {
  const mutate = (bytes, random) =>
    random.below(4) > 0
      ? mutateBytes(bytes, random)
      : frame(0, [now, word(1)], mutateText(random.pick(frames).identity, random));
  return expectRefusals(
    'frame',
    [...frames.map(({ bytes }) => bytes), frame(3, null)],
    mutate,
    500,
  );
});

it('does so for an import', () => expectRefusals('imported', frames, mutateTheBytes, 60));

it.for([
  ['fromProducer', [frame(0, []), encode(1), frame(0, [now, word(7)]), frame(1, null)]],
  ['fromSubscriber', [{ name: 'a/b', blocking: true }, 1, 1, null].map((it) => encode(it))],
])('refuses what an ipc socket must not bring %s', async ([reader, messages], test) => {
  const { directory, close } = await ipcGround.open();
  test.onTestFinished(close);
  const odd = [{ toString: 1, valueOf: 1 }, [], -1, 0.5, 2 ** 53, 'a', true, null];
  const mutate = (valid, random) => {
    if (random.below(2) === 0) return mutateTheBytes(valid, random);
    // With a true length, so that the damage gets past the framing.
    const at = random.below(messages.length);
    const other = random.below(2) ? mutateBytes(messages[at], random) : encode(random.pick(odd));
    return { directory, bytes: Buffer.concat(messages.with(at, other).map(framed)) };
  };
  await expectRefusals(
    reader,
    [{ directory, bytes: Buffer.concat(messages.map(framed)) }],
    mutate,
    80,
  );
});

it('joins the pieces of a NATS frame, or refuses them', () =>
  expectRefusals('pieces', ['a 0 9|one\na 3 9|two\na 6 9|six\n|whole\nb 0 2|no'], mutateText, 200));
