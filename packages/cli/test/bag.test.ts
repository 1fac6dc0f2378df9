import { expect, it } from 'vitest';
import { bagBytes, count } from '../../mcap/test/bags/write.ts';
import { hsdk, write } from './hsdk.ts';

const at = (seconds) => BigInt(1_700_000_000 + seconds) * 1_000_000_000n;
const messages = [0, 1, 2, 3].flatMap((n) => ['/a', '/b', '/c'].map((it) => count(it, at(n), n)));
const whole = write('whole.mcap', await bagBytes(messages));

it('cuts a bag by time and topics, and replaces one only when told to', async () => {
  const part = ['bag', 'cut', whole, 'part', '--from', '0', '--to', '2s', '--topics', '/a,/b'];
  expect(await hsdk(...part)).toMatchObject({ code: 0, stdout: 'part: 4 messages on 2 topics\n' });
  expect(await hsdk(...part)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--overwrite'),
  });
  const { stdout } = await hsdk(...part, '/c', '--overwrite', '--json');
  expect(JSON.parse(stdout)).toEqual({ ok: true, path: 'part', messages: 6, topics: 3 });
});
