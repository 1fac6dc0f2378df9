import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fuzz, mutateBytes, mutateJson, mutateText } from '../../../../tools/checks/fuzz/fuzz.ts';
import { folder } from '../hsdk.ts';

const module = new URL('readers.js', import.meta.url);
const file = join(folder, 'params.yaml');
const yaml = 'camera:\n  gain: [1.5, { at: 1520531124150444163 }]\n  label: "left" # a comment\n';

const targets = {
  commandLine: {
    valid: [
      'run p.ts --duration 1.5s --inspect-port 8080 --arg n=[1,{"a":-2e3}] --profile robotics -q',
      'check p.ts --set camera.gain=1520531124150444163 --set camera.label={"a":["b"]} --json',
      'topic pub ipc://a 1 -t f64 -n 10 -r 2.5 --no-end',
      'replay a.mcap p.ts --only camera',
      'graph p.ts -f svg -o a.svg',
    ].map((line) => line.replaceAll(' ', '\n')),
    mutate: mutateText,
  },
  duration: { valid: ['250ms', '1.5 s', '.5h', '200d', '10'], mutate: mutateText },
  config: {
    valid: [
      Buffer.from(yaml),
      Buffer.from(`\ufeff${yaml}`, 'utf16le'),
      Buffer.from('{"camera.gain":{"a":[1,null]}}'),
    ].map((bytes) => ({ file, bytes })),
    mutate: ({ bytes }, random) => ({
      file,
      bytes: random.pick([mutateBytes, () => Buffer.from(mutateText(String(bytes), random))])(
        bytes,
        random,
      ),
    }),
  },
  value: {
    valid: [
      ['struct Pose{x:f64,at:i64}', '{"x":"NaN","at":"1520531124150444163"}'],
      ['message Status', '{"ok":[true]}'],
      ['tensor u8[*]@host', '{"dtype":"u8","shape":[2,1],"data":[1,2]}'],
      ['u8', '7'],
    ],
    mutate: ([type, text], random) =>
      random.pick([
        () => [mutateText(type, random), text],
        () => [type, mutateText(text, random)],
        () => [type, mutateJson(text, random)],
      ])(),
  },
};

test.each(Object.entries(targets))('any %s is read or clearly refused', async (reader, target) => {
  const { accepted, refused } = await fuzz({ module, reader, cases: 150, ...target });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
});
