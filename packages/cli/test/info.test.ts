import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { bagBytes, headerAt, imu } from '../../mcap/test/bags/write.ts';
import { hsdk, write } from './hsdk.ts';

const at = (ms) => 1_700_000_000_000_000_001n + BigInt(ms) * 1_000_000n;
const messages = [0, 10, 20, 60, 70, 65, 80, 90, 100].map((ms, n) =>
  imu(at(100 + n), { header: headerAt(at(ms)) }, '/imu\x1b[2J'),
);
const bytes = await bagBytes(messages);

it('lists rates, gaps and backward stamps, with names as plain text', async () => {
  const { code, stdout, stderr } = await hsdk('info', write('imu.mcap', bytes));
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Imu +9 .* -40 ms +80 Hz +1 +40 ms at 0.020 s +1 +5 ms to 0.065 s\n$/);
  expect(stdout).not.toContain('\x1b');
});

it('gives exact stamps as JSON, and warns of a cut file', async () => {
  const cut = write('cut.mcap', bytes.subarray(0, bytes.indexOf(messages[4].data)));
  const { code, stdout, stderr } = await hsdk('info', cut, '--json');
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^warning BAG_INCOMPLETE: cut.mcap/)]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, messages: 4, startNs: String(at(100)) });
});

it('ends with 1 for a corrupt file', async () => {
  const damaged = Buffer.from(bytes);
  damaged[bytes.indexOf(messages[4].data) + 50] ^= 1;
  const { code, stderr } = await hsdk('info', write('corrupt.mcap', damaged));
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error BAG_CORRUPT/)]);
});

it('reads a recording', async () => {
  const file = fileURLToPath(new URL('../../mcap/test/fixtures/version-1.mcap', import.meta.url));
  expect((await hsdk('info', file)).stdout).toMatch(
    /a recording of .*\/imu\/out +Imu +6 .* 1 kHz/s,
  );
});
