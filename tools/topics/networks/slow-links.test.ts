import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { createTensor } from '@hsdk/tensor';
import { describe, it } from 'vitest';
import { natsGround } from '../test/rig/grounds.ts';
import { range, read, write } from '../test/rig/runs.ts';
import { certify, client, openssl, served, uriOf } from '../test/rig/servers.ts';
import { slowLink } from './link.ts';

const MBIT = 125_000;
const shapes = { '720p': [720, 1280, 3], VGA: [480, 640, 3], QVGA: [240, 320, 3], tiny: [8, 8, 3] };

/** Both ends of a topic of images, one of which is behind a link with a round trip of 50 ms. */
async function ends(test, { size, mbit, slow }, options = {}) {
  const { server } = await served(test);
  const link = await slowLink(test, server, { bytesPerSecond: mbit * MBIT, delayMs: 25 });
  const [from, to] = slow === 'uplink' ? [link, server] : [server, link];
  const image = createTensor('u8', shapes[size]);
  const type = t.tensor({ dtype: 'u8', shape: shapes[size] });
  const images = await client(test, subscribe, uriOf(to), type, options);
  const topic = await client(test, publish, uriOf(from), type, options);
  return { link, image, images, topic, transferMs: (1000 * image.data.length) / (mbit * MBIT) };
}

const bothWays = (cases) =>
  cases.flatMap((it) => ['uplink', 'downlink'].map((slow) => ({ ...it, slow })));

describe.skipIf(natsGround.missing).concurrent('a blocking topic', () => {
  it.for(
    bothWays([
      { size: '720p', mbit: 2, count: 2 },
      { size: 'VGA', mbit: 0.5, count: 1 },
      { size: 'QVGA', mbit: 2, count: 20 },
    ]),
  )('fills a $mbit Mbit/s $slow with $size frames', async (conditions, test) => {
    const { link, image, images, topic, transferMs } = await ends(test, conditions);
    const beganMs = performance.now();
    const writing = write(topic, Array(conditions.count).fill(image));
    const arrivals = [];
    for await (const _ of images) arrivals.push(performance.now() - beganMs);
    await writing;
    const share = (conditions.count * transferMs) / arrivals.at(-1);
    await test.annotate(`${Math.round(100 * share)}% of the link`);
    test.expect([arrivals.length, link.connections]).toEqual([conditions.count, 1]);
    test.expect(share).toBeGreaterThan(0.8);
  });

  it('gets a frame over an uplink that breaks more often than one takes', async (test) => {
    const { link, image, images, topic } = await ends(test, {
      size: '720p',
      mbit: 4,
      slow: 'uplink',
    });
    const cutter = setInterval(link.cut, 2500);
    test.onTestFinished(() => clearInterval(cutter));
    image.data.set(range(image.data.length).map((at) => at % 251));
    const [[seen]] = await Promise.all([read(images), write(topic, [image])]);
    test.expect(Buffer.compare(seen.data, image.data)).toBe(0);
    test.expect(topic.stats().breaks).toBeGreaterThan(1);
  });
});

describe.skipIf(natsGround.missing)('a dropOldest topic', () => {
  async function expectFresh(test, { image, images, topic, transferMs }, periodMs, forMs) {
    const ages = [];
    const untilMs = performance.now() + forMs;
    const send = async () => {
      for (; performance.now() < untilMs; await sleep(periodMs)) await topic.send(image);
      await topic.end();
    };
    const sending = send();
    for await (const { epochNs } of images) ages.push(Date.now() - Number(epochNs) / 1e6);
    await sending;
    const [oldestMs, share] = [Math.max(...ages), (ages.length * transferMs) / forMs];
    await test.annotate(`${ages.length} frames, up to ${Math.round(oldestMs)} ms old`);
    test.expect(oldestMs).toBeLessThan(2000 + 2 * transferMs);
    test.expect(share).toBeGreaterThan(0.3);
  }

  it.concurrent.for(
    bothWays([
      { size: '720p', mbit: 2, periodMs: 200, forMs: 30_000 },
      { size: 'QVGA', mbit: 8, periodMs: 33, forMs: 12_000 },
      { size: 'tiny', mbit: 0.125, periodMs: 3, forMs: 12_000 },
    ]),
  )('keeps $size frames fresh on a $mbit Mbit/s $slow', async (conditions, test) => {
    const opened = await ends(test, conditions, { queuePolicy: 'dropOldest' });
    await expectFresh(test, opened, conditions.periodMs, conditions.forMs);
  });

  it.concurrent.for(bothWays([{ size: 'QVGA', mbit: 2 }]))(
    'drops nothing on a $slow that is slow but enough',
    async (conditions, test) => {
      const { image, images, topic } = await ends(test, conditions, { queuePolicy: 'dropOldest' });
      const reading = read(images);
      for (const _ of range(8)) await topic.send(image).then(() => sleep(1200));
      await topic.end();
      test.expect((await reading).length).toBe(8);
    },
  );
});

describe.skipIf(natsGround.missing || openssl.missing).concurrent('a handshake', () => {
  async function expectExchange(test, server, conditions, settings) {
    const link = await slowLink(test, server, { bytesPerSecond: 100 * MBIT, ...conditions });
    const reading = read(await client(test, subscribe, uriOf(link), t.u8, { settings }));
    await write(await client(test, publish, uriOf(server), t.u8, { settings }), [1, 2]);
    test.expect(await reading).toEqual([1, 2]);
    return link;
  }
  const stall = (n) => (n === 0 ? 2500 : 0);

  it('is tried again when the server tires of waiting for a password', async (test) => {
    const { server } = await served(test, ['-js', '--user', 'rover', '--pass', 'word']);
    const link = await expectExchange(test, server, { stall }, { user: 'rover', password: 'word' });
    test.expect(link.connections).toBe(2);
  });

  it('is tried again when the server tires of waiting for TLS', async (test) => {
    const { cert, flags } = certify(test, 'IP:127.0.0.1');
    const { server } = await served(test, ['-js', ...flags]);
    const link = await expectExchange(test, server, { stall }, { caFile: cert });
    test.expect(link.connections).toBe(2);
  });

  it('gets more time if it always takes long', async (test) => {
    const { server } = await served(test);
    await expectExchange(test, server, { stall: () => 4000 }, {});
  });

  it('succeeds over a round trip of 700 ms', async (test) => {
    const { server } = await served(test);
    await expectExchange(test, server, { delayMs: 350 }, {});
  });
});
