// Real processes, killed or cut off in mid-stream.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { grounds, natsGround } from './rig/grounds.ts';
import { launch, ledger, runsOf } from './rig/runs.ts';

const count = 30_000;

async function stage(test, open) {
  const ground = await open();
  test.onTestFinished(() => ground.close());
  const [uri, book] = [ground.topic(), ledger(test)];
  return {
    ground,
    uri,
    book,
    // Each pauses now and then, so that a stream lasts long enough to be broken.
    produce: (options) =>
      launch(test, ground, {
        role: 'producer',
        uri,
        count,
        gate: book.gate,
        pauseEvery: 1000,
        ...options,
      }),
    consume: (options) =>
      launch(test, ground, {
        role: 'consumer',
        uri,
        file: book.file,
        pauseEvery: 1000,
        ...options,
      }),
  };
}

/** Each number came, in order, but for a step back where a consumer began again. */
function expectAll({ expect }, numbers, restarts, total = count) {
  const runs = runsOf(numbers);
  expect([runs[0][0], runs.at(-1)[1]]).toEqual([0, total - 1]);
  expect(runs.length).toBeLessThanOrEqual(1 + restarts);
  for (let i = 1; i < runs.length; i++) expect(runs[i][0]).toBeLessThanOrEqual(runs[i - 1][1]);
}

describe.concurrent.each(grounds)('$name', ({ open }) => {
  it('loses nothing when the consumer is killed, and counts what may come twice', async (test) => {
    const { book, produce, consume } = await stage(test, open);
    const [source, first] = [produce(), consume()];
    await book.reaches(10_000);
    await first.kill();
    book.openGate();
    const { state, topic } = await consume().report();
    test.expect([state, (await source.report()).state]).toEqual(['completed', 'completed']);
    expectAll(test, book.numbers(), 1);
    test.expect(topic.redelivered).toBeGreaterThanOrEqual(book.size() - count);
  });

  it('does not take a killed producer for the end, and follows the next', async (test) => {
    const { book, produce, consume } = await stage(test, open);
    const [first, sink] = [produce({ count: 2 ** 30 }), consume()];
    await book.reaches(5000);
    await first.kill();
    await sleep(300);
    test.expect(sink.isRunning()).toBe(true);
    book.openGate();
    produce({ count: 1000 });
    const { state, tokens } = await sink.report();
    test
      .expect([state, tokens])
      .toEqual(['completed', test.expect.arrayContaining(['TOPIC_PRODUCER_REPLACED'])]);
    test.expect(runsOf(book.numbers())).toEqual([
      [0, test.expect.any(Number)],
      [0, 999],
    ]);
  });

  it('gives each sample exactly once when the link is cut', async (test) => {
    const { ground, uri, book, produce, consume } = await stage(test, open);
    const way = await ground.detour(uri);
    test.onTestFinished(way.close);
    produce();
    const sink = consume({ uri: way.uri });
    for (const mark of [2000, 20_000]) await book.reaches(mark).then(way.cut);
    book.openGate();
    const { state, tokens, topic } = await sink.report();
    test.expect([state, topic.missed, topic.redelivered]).toEqual(['completed', 0, 0]);
    test.expect(tokens).toContain('TOPIC_LINK_LOST');
    test.expect(tokens.includes('TOPIC_SAMPLES_REPEATED')).toBe(topic.repeated > 0);
    expectAll(test, book.numbers(), 0);
  });
});

it.skipIf(natsGround.missing)(
  'brings 100,000 samples through JetStream in order, past kills and cuts',
  async (test) => {
    const { ground, uri, book, produce, consume } = await stage(test, natsGround.open);
    const way = await ground.detour(uri);
    test.onTestFinished(way.close);
    const [source, first] = [produce({ uri: way.uri, pauseEvery: 500, count: 100_000 }), consume()];
    await book.reaches(5000).then(way.cut);
    await book.reaches(15_000);
    await ground.server.kill();
    await ground.server.start();
    await book.reaches(35_000);
    await first.kill();
    const second = consume();
    await book.reaches(60_000);
    await ground.server.kill();
    await ground.server.start();
    book.openGate();
    test.expect(await source.report()).toMatchObject({ state: 'completed' });
    test.expect(await second.report()).toMatchObject({ state: 'completed', topic: { missed: 0 } });
    expectAll(test, book.numbers(), 1, 100_000);
  },
);
