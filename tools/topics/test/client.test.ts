import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { Numbered, numbered } from './rig/graphs.js';
import { grounds } from './rig/grounds.ts';
import { range, read, until, write } from './rig/runs.ts';

describe.concurrent.each(grounds)('$name', ({ name, open }) => {
  let ground: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    ground = await open();
  });
  afterAll(() => ground.close());

  it('acknowledges an ended stream although the link was cut before it was through', async (test) => {
    const uri = ground.topic();
    const way = await ground.detour(uri);
    test.onTestFinished(way.close);
    const { transports } = ground;
    const options = { transports, name: 'same', onWarning() {} };
    const [topic, samples] = [
      await publish(uri, t.u8, { transports, onWarning() {} }),
      await subscribe(way.uri, t.u8, options),
    ];
    await topic.send(1);
    const ending = topic.end();
    for await (const _ of samples) {
      await sleep(200);
      way.cut();
      await until(() => !samples.stats().linked);
      await until(() => samples.stats().linked);
      await sleep(1500);
    }
    await ending;
    const [next, fresh] = [
      await publish(uri, t.u8, { transports }),
      await subscribe(uri, t.u8, options),
    ];
    const sending = next.send(2).then(() => next.end());
    const seen = [];
    for await (const { data } of fresh) seen.push(data);
    await sending;
    test.expect(seen).toEqual([2]);
  });

  it('lets a producer finish although the link died with the last acknowledgement', async (test) => {
    const uri = ground.topic();
    const way = await ground.detour(uri);
    test.onTestFinished(way.close);
    // The sequence 1, and the nil that ends a stream.
    way.cutAfter(Buffer.from('cf0000000000000001c0', 'hex'));
    // The acknowledgement comes from the subscriber over ipc, and from the server over NATS.
    const [to, from] = name === 'ipc' ? [uri, way.uri] : [way.uri, uri];
    const options = { transports: ground.transports, name: 'only', onWarning() {} };
    const samples = await subscribe(from, t.u8, options);
    const topic = await publish(to, t.u8, { transports: ground.transports, onWarning() {} });
    const ending = topic.send(1).then(() => topic.end());
    const seen = [];
    for await (const { data } of samples) seen.push(data);
    await ending;
    test.expect([seen, topic.stats().breaks]).toEqual([[1], 1]);
  });

  const opener = (test, uri) => async (end, more?) => {
    const client = await end(uri, t.u8, { transports: ground.transports, onWarning() {}, ...more });
    test.onTestFinished(() => client.close());
    return client;
  };

  it('starts a producer for a subscriber, and not for a viewer', async (test) => {
    const open = opener(test, ground.topic());
    const [viewer, topic] = [await open(subscribe, { viewer: true }), await open(publish)];
    const sending = write(topic, [1, 2, 3]);
    await until(() => viewer.stats().linked);
    await sleep(300);
    test.expect(topic.stats().linked).toBe(false);
    const seen = await Promise.all([read(await open(subscribe)), read(viewer)]);
    await sending;
    test.expect(seen).toEqual(Array(2).fill([1, 2, 3]));
  });

  it("does not end a new subscriber with an old stream's end", async (test) => {
    const open = opener(test, ground.topic());
    const [first, topic] = [await open(subscribe), await open(publish)];
    await topic.send(1);
    const reading = first[Symbol.asyncIterator]();
    await reading.next();
    await Promise.all([reading.next(), first.close()]);
    await topic.end();
    const seen = read(await open(subscribe));
    await sleep(300);
    await write(await open(publish), [2]);
    test.expect(await seen).toEqual([2]);
  });

  it.for(['blocking', 'dropOldest'])(
    'refuses a second producer until the first has gone: %s',
    async (queuePolicy, test) => {
      const open = opener(test, ground.topic());
      const attempts = await Promise.allSettled(range(3).map(() => open(publish, { queuePolicy })));
      const admitted = attempts.flatMap(({ value }) => value ?? []);
      test.expect(admitted.length).toBe(1);
      await test.expect(open(publish)).rejects.toThrow('another producer has this topic');
      await admitted[0].close();
      await open(publish, { queuePolicy });
    },
  );

  it('joins two programs with no graph, one of which does not know the type', async (test) => {
    const uri = ground.topic();
    const { transports } = ground;
    const [topic, samples] = await Promise.all([
      publish(uri, Numbered, { transports }),
      subscribe(uri, undefined, { transports }),
    ]);
    await test.expect(topic.send({ n: -1 })).rejects.toThrow('the value.n');
    const sending = (async () => {
      for (const n of range(3000)) await topic.send(numbered(n), BigInt(n - 5));
      await topic.end();
    })();
    const seen = [];
    for await (const { data, epochNs, sequence } of samples)
      seen.push([data.n, Number(epochNs) + 5, sequence]);
    await sending;
    test.expect(seen).toEqual(range(3000).map((n) => [n, n, n]));
    test.expect(samples.type.identity).toBe(Numbered.identity);
    await test.expect(topic.send(numbered(0))).rejects.toThrow('is closed');
  });

  it('stamps with the wall time, answers reads that overlap, and ends a wait on a signal', async (test) => {
    const [uri, stopping] = [ground.topic(), new AbortController()];
    const options = { transports: ground.transports, onWarning() {} };
    const samples = await subscribe(uri, t.u8, { ...options, signal: stopping.signal });
    const topic = await publish(uri, t.u8, options);
    const reading = samples[Symbol.asyncIterator]();
    const reads = [reading.next(), reading.next(), reading.next()];
    const beganMs = Date.now();
    for (const n of [1, 2]) await topic.send(n);
    const [first, second] = (await Promise.all(reads.slice(0, 2))).map(({ value }) => value);
    test.expect([first.data, second.data, first.epochNs < second.epochNs]).toEqual([1, 2, true]);
    test.expect(Number(first.epochNs) / 1e6).toBeGreaterThan(beganMs - 5);
    test.expect(Number(second.epochNs) / 1e6).toBeLessThan(Date.now() + 5);
    stopping.abort();
    test.expect((await reads[2]).done).toBe(true);
    await topic.close();
  });
});
