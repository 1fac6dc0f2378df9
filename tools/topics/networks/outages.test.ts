import { execFile } from 'node:child_process';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { t } from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { describe, it } from 'vitest';
import { consumer, numbered, producer } from '../test/rig/graphs.js';
import { natsGround } from '../test/rig/grounds.ts';
import { range, read, runsOf, start, topicOf, until, write } from '../test/rig/runs.ts';
import { client, freePort, managerOf, served, uriOf } from '../test/rig/servers.ts';

describe.skipIf(natsGround.missing).concurrent('a stop ends, and names a silent server', () => {
  const make = (out, n, ctx) => (out.emit(numbered(n)).ok ? ctx.sleep(1e7) : undefined);
  const cases = ['export', 'import'].flatMap((end) =>
    ['blocking', 'dropOldest'].flatMap((queuePolicy) =>
      [true, false].map((drain) => ({ end, queuePolicy, drain })),
    ),
  );

  it.for(cases)('$queuePolicy $end, drain: $drain', async ({ end, queuePolicy, drain }, test) => {
    const ground = await served(test);
    const [uri, flow] = [ground.topic(), { queuePolicy }];
    const sink = start(test, consumer(uri, { take() {}, flow }), ground);
    const source = start(test, producer(uri, { count: 1e9, make, flow }), ground);
    await until(() => topicOf(sink)?.samples > 0);
    ground.server.freeze();
    await sleep(100);
    const session = end === 'export' ? source : sink;
    session.requestStop({ drain });
    test.expect(await session.wait()).toBe('stopped');
    const messages = session.diagnostics().map(({ detail }) => detail?.message);
    test.expect(messages.join()).toContain(`the NATS server at 127.0.0.1:${ground.server.port}`);
  });

  it('and one that was silent from the start keeps no process alive', async (test) => {
    const ground = await served(test);
    ground.server.freeze();
    const program = `
      import { t } from '@hsdk/graph';
      import { nats } from '@hsdk/nats';
      import { subscribe } from '@hsdk/runtime/topics';
      const samples = await subscribe('${ground.topic()}', t.u8, { transports: [nats()] });
      setTimeout(() => samples.close(), 1000);`;
    const options = { cwd: new URL('..', import.meta.url), timeout: 30_000 };
    const running = promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', program],
      options,
    );
    await test.expect(running).resolves.toMatchObject({ stdout: '' });
  });
});

it.skipIf(natsGround.missing)(
  'loses nothing to a server that shuts down again and again',
  async (test) => {
    const { server } = await served(test);
    const reading = read(await client(test, subscribe, uriOf(server), t.u32));
    const topic = await client(test, publish, uriOf(server), t.u32);
    let isRestarting = true;
    const send = async () => {
      for (let n = 0; isRestarting; n++) await topic.send(n).then(() => setImmediate());
      await topic.end();
    };
    const sending = send();
    for (const _ of range(8)) {
      await until(() => topic.stats().linked);
      await sleep(200);
      await server.kill('SIGINT');
      await server.start();
    }
    isRestarting = false;
    await sending;
    test.expect(runsOf(await reading)).toEqual([[0, topic.stats().samples - 1]]);
  },
);

describe.skipIf(natsGround.missing)('in a cluster of three', () => {
  async function cluster(test) {
    const ports = [await freePort(), await freePort(), await freePort()];
    const routes = ports.map((port) => `"nats://127.0.0.1:${port}"`);
    const settings = (port, n) =>
      `server_name: n${n}\ncluster { name: c, listen: 127.0.0.1:${port}, routes: [${routes}] }`;
    const grounds = await Promise.all(
      ports.map((port, n) => served(test, ['-js'], settings(port, n))),
    );
    return grounds.map(({ server }) => server);
  }

  it.concurrent.for([
    { replicas: 1, signal: 'SIGINT', returns: true },
    { replicas: 1, signal: 'SIGKILL', returns: true },
    { replicas: 3, signal: 'SIGINT', returns: true },
    { replicas: 3, signal: 'SIGKILL', returns: false },
  ])("a topic outlives its stream's leader: %j", async ({ replicas, signal, returns }, test) => {
    const servers = await cluster(test);
    const options = { settings: { replicas } };
    // The cluster has yet to elect a leader, so this waits for that too.
    const first = read(await client(test, subscribe, uriOf(servers[0]), t.u16, options));
    await write(await client(test, publish, uriOf(servers[1]), t.u16, options), [1]);
    await first;
    const [stream] = await (await managerOf(test, servers[0])).streams.list().next();
    test.expect(stream.config.num_replicas).toBe(replicas);
    const leader = Number(stream.cluster.leader.slice(1));
    const [from, to] = [1, 2].map((step) => uriOf(servers[(leader + step) % 3]));
    const reading = read(await client(test, subscribe, to, t.u16, options));
    const topic = await client(test, publish, from, t.u16, options);
    const restart = async () => {
      await servers[leader].kill(signal);
      await sleep(6000);
      if (returns) await servers[leader].start();
    };
    let restarting: Promise<void> | undefined;
    for (const n of range(200)) {
      await topic.send(n).then(() => sleep(10));
      if (n === 50) restarting = restart();
    }
    await Promise.all([topic.end(), restarting]);
    test.expect(await reading).toEqual(range(200));
  });

  it.concurrent('a new stream waits for a server that its replicas need', async (test) => {
    const servers = await cluster(test);
    const exchange = async (subject) => {
      const [uri, options] = [uriOf(servers[0], subject), { settings: { replicas: 3 } }];
      const reading = read(await client(test, subscribe, uri, t.u8, options));
      await write(await client(test, publish, uri, t.u8, options), [1]);
      return reading;
    };
    await exchange('early');
    await servers[2].kill('SIGINT');
    const returning = sleep(8000).then(() => servers[2].start());
    const [seen] = await Promise.all([sleep(500).then(() => exchange('late')), returning]);
    test.expect(seen).toEqual([1]);
  });

  it.concurrent('a full stream with replicas holds its producer, and loses nothing', async (test) => {
    const servers = await cluster(test);
    const [type, options] = [
      t.message('Text', { maxBytes: 2 ** 22 }),
      { settings: { replicas: 3 } },
    ];
    const texts = await client(test, subscribe, uriOf(servers[0]), type, options);
    const topic = await client(test, publish, uriOf(servers[1]), type, options);
    const writing = write(
      topic,
      range(30).map((n) => String(n).padEnd(1_500_000)),
    );
    await until(() => topic.stats().samples > 5 && !topic.stats().linked);
    test.expect((await read(texts)).map(Number)).toEqual(range(30));
    await writing;
  });
});
