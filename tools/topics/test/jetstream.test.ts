// Blocking topics on servers that their owners have set up in their own ways.
import { t } from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { describe, it } from 'vitest';
import { natsGround } from './rig/grounds.ts';
import { range, read, until, write } from './rig/runs.ts';
import { client, freePort, managerOf, served, uriOf } from './rig/servers.ts';

const Text = t.message('Text', { maxBytes: 2 ** 22 });
/** Whole messages of every size, and a frame in pieces. */
const texts = [1, 900_000, 2, 1_500_000, 3].map((length, n) => String(n).repeat(length));

async function expectExchange(test, uri, options = {}) {
  const reading = read(await client(test, subscribe, uri, Text, options));
  await write(await client(test, publish, uri, Text, options), texts);
  const seen = await reading;
  test.expect(seen.map((text) => texts.indexOf(text))).toEqual(range(texts.length));
}

describe.skipIf(natsGround.missing).concurrent('a blocking topic', () => {
  it("keeps to the server's limits on a pull", async (test) => {
    const limits = 'jetstream { limits { max_request_batch: 2, max_ack_pending: 3 } }';
    const { server } = await served(test, ['-js'], limits);
    await expectExchange(test, uriOf(server));
  });

  it("reaches the JetStream domain of a leaf node's hub", async (test) => {
    const address = `127.0.0.1:${await freePort()}`;
    await served(test, ['-js'], `leafnodes { listen: ${address} }\njetstream { domain: hub }`);
    const { server } = await served(
      test,
      [],
      `leafnodes { remotes: [{ url: "nats://${address}" }] }`,
    );
    await test.expect(client(test, publish, uriOf(server), Text)).rejects.toThrow('{ domain }');
    await expectExchange(test, uriOf(server), { settings: { domain: 'hub' } });
  });

  it.for([
    [{ domain: 'a.b' }, 'domain (NATS_JS_DOMAIN) must be'],
    [{ replicas: 0 }, 'from 1 to 5'],
    [{ replicas: 3 }, 'replicas > 1 not supported'],
  ])('refuses %j on a lone server', async ([settings, reason], test) => {
    const { server } = await served(test);
    await test
      .expect(client(test, publish, uriOf(server), Text, { settings }))
      .rejects.toThrow(reason);
  });
});

describe.skipIf(natsGround.missing).concurrent("a user's own stream", () => {
  async function made(test, config) {
    const { server } = await served(test);
    const manager = await managerOf(test, server);
    const stream = await manager.streams.add({ name: 'ROVER', subjects: ['rover.>'], ...config });
    return { server, manager, stream };
  }

  it.for(['interest', 'limits', 'workqueue'])(
    'carries two topics, twice: %s',
    async (retention, test) => {
      const { server, manager, stream } = await made(test, { retention });
      // A consumer of another subject is no subscriber.
      const other = {
        durable_name: 'other',
        filter_subject: 'rover.other',
        ack_policy: 'explicit',
      };
      await manager.consumers.add('ROVER', other);
      const uris = ['rover.a', 'rover.b'].map((subject) => uriOf(server, subject));
      for (const _ of range(2)) await Promise.all(uris.map((uri) => expectExchange(test, uri)));
      test.expect((await manager.streams.info('ROVER')).config).toEqual(stream.config);
      test.expect((await client(test, publish, uris[0], Text)).stats().linked).toBe(false);
    },
  );

  it.for(['interest', 'limits', 'workqueue'])(
    'loses nothing to a cut or a stop: %s',
    async (retention, test) => {
      const ground = await served(test);
      const manager = await managerOf(test, ground.server);
      await manager.streams.add({ name: 'ROVER', subjects: ['rover.>'], retention });
      const uri = uriOf(ground.server);
      const way = await ground.detour(uri);
      test.onTestFinished(way.close);
      const first = await client(test, subscribe, way.uri, t.u8, { name: 'first' });
      const topic = await client(test, publish, uri, t.u8);
      const reading = first[Symbol.asyncIterator]();
      for (const n of range(6)) {
        await topic.send(n);
        await manager.jetstream().publish('rover.other', 'noise');
        if (n === 3) way.cut();
      }
      const seen = [];
      for (const _ of range(5)) seen.push((await reading.next()).value.data);
      await until(() => first.stats().linked);
      await first.close();
      const rest = read(await client(test, subscribe, uri, t.u8));
      await write(topic, [6]);
      test.expect(seen).toEqual(range(5));
      // The sample that the loop had when it left comes again, with any that shared its frame.
      test.expect((await rest).slice(-3)).toEqual([4, 5, 6]);
    },
  );

  it('holds a producer back, although it would discard old messages', async (test) => {
    const { server, manager } = await made(test, { retention: 'limits', max_msgs: 10 });
    const uri = uriOf(server);
    const first = await client(test, subscribe, uri, Text);
    const topic = await client(test, publish, uri, Text);
    await topic.send('0');
    await first.close();
    const load = range(30).map((n) => String(n + 1).padEnd(300_000));
    const writing = write(topic, load);
    await until(() => topic.stats().samples > 5 && !topic.stats().linked);
    test.expect((await manager.streams.info('ROVER')).state.first_seq).toBe(1);
    test
      .expect((await read(await client(test, subscribe, uri, Text))).map(Number))
      .toEqual(range(31));
    await writing;
  });

  it.for([
    [{ no_ack: true }, 'confirms no message'],
    [{ max_bytes: 1_000_000 }, 'is too small for a frame'],
  ])('is refused if it cannot serve: %j', async ([config, reason], test) => {
    const { server } = await made(test, config);
    await test.expect(expectExchange(test, uriOf(server))).rejects.toThrow(reason);
  });
});
