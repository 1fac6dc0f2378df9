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

it.concurrent.for([
  ['first', ['--topics', '/a', whole, 'first'], '4 messages on 1 topic'],
  ['second', ['--topics', '/a', '/b', whole, 'second'], '8 messages on 2 topics'],
  ['third', [whole, '--topics', '/a', 'third', '--topics', '/c'], '8 messages on 2 topics'],
  ['fourth', [whole, 'fourth', '--from', '1s500ms', '--to', '1m30s'], '6 messages on 3 topics'],
])('reads topics on either side of the paths, and times of several units (%s)', async (row) => {
  const [path, words, counts] = row;
  expect((await hsdk('bag', 'cut', ...words)).stdout).toBe(`${path}: ${counts}\n`);
});

it.concurrent.for([
  [[whole, 'none', '/a'], 'takes two paths, not 3'],
  [[whole, 'none', '--from', '1m30'], 'as in 500ms, 30s or 1m30s'],
])('refuses %j', async ([words, message]) => {
  expect(await hsdk('bag', 'cut', ...words)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
