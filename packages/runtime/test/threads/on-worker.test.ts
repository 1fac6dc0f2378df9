import { expect, test } from 'vitest';
import { finish, moduleOf, program, sharedWords, start, until } from './support.ts';

test('a worker has the process.argv of the process', async () => {
  const { seen } = await finish('on-worker', { act: 'argv' });
  expect(JSON.parse(seen[0])).toEqual(process.argv);
});

test.each(['logs', 'prints'])(
  'a worker that %s waits for a stalled sink, and loses no line',
  async (act) => {
    const { stderr } = await program(
      [],
      `import { setLogSink } from '@hsdk/diagnostics';
    const words = new Int32Array(new SharedArrayBuffer(8));
    let [lines, ahead] = [0, 0];
    function take() {
      // Stalls until the worker has stood still for a while.
      for (let before; lines === 0 && before !== words[0]; Atomics.wait(words, 1, 0, 100)) before = words[0];
      ahead = Math.max(ahead, words[0] - lines++);
      return true;
    }
    setLogSink({ info: take });
    process.stdout.write = take;
    await run(compile(await loadGraph('${moduleOf('on-worker')}', { act: '${act}', words })));
    console.error(JSON.stringify({ lines, ahead }));`,
    );
    const { lines, ahead } = JSON.parse(stderr);
    expect(lines).toBe(2000);
    expect(ahead).toBeLessThan(500);
  },
);

test('a stop lets a worker finish loading, since ending it there would leave files open', async () => {
  const words = sharedWords();
  const { session } = await start('on-worker', { act: 'argv', words, loads: true });
  await until(() => Atomics.load(words, 0) > 0);
  session.requestStop();
  expect([await session.wait(), words[0], session.diagnostics()]).toEqual(['stopped', 2, []]);
});

test('an activation on a worker may emit 100,000 strings', async () => {
  const { state, seen } = await finish('on-worker', { act: 'burst', maxEmitsPerCompute: 100_000 });
  expect(state).toBe('completed');
  expect(seen.length).toBe(100_000);
  expect(seen.every((text, index) => text === `${index}`)).toBe(true);
});
