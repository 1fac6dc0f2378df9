import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { nats } from '@hsdk/nats';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { decode, encode } from '@msgpack/msgpack';
import { connect, headers } from '@nats-io/transport-node';
import { describe, expect, it, vi } from 'vitest';
import { consumer, producer } from './rig/graphs.js';
import { natsGround } from './rig/grounds.ts';
import { faultsOf, range, start, topicOf, until } from './rig/runs.ts';
import { certify, openssl, served } from './rig/servers.ts';

const flow = { queuePolicy: 'dropOldest', queueDepth: 64 };
const Pose = t.struct('Pose', { x: t.f64, id: t.u16 });

async function foreigner(test, uri) {
  const connection = await connect({ servers: new URL(uri).host });
  test.onTestFinished(() => connection.close());
  return { connection, subject: new URL(uri).pathname.slice(1) };
}

async function failureOf(session) {
  expect([await session.wait(), faultsOf(session)]).toEqual(['failed', ['TOPIC_TRANSPORT_FAILED']]);
  return session.diagnostics().at(-1).detail.error.message;
}

describe.skipIf(natsGround.missing)('a program with only the NATS client and MessagePack', () => {
  const stamp = BigInt(Date.now()) * 1_000_000n + 123_457n;
  const pose = Buffer.alloc(10);
  pose.writeDoubleLE(1.5);
  pose.writeUInt16LE(7, 8);

  it.for([{}, flow])('can produce: %o', async (policy, test) => {
    const ground = await served(test);
    const [uri, seen] = [ground.topic(), []];
    const take = ({ data, captureTime }, ctx) =>
      void seen.push([{ ...data }, ctx.clock.toEpochNs(captureTime)]);
    const sink = start(test, consumer(uri, { type: Pose, take, flow: policy }), ground);
    const { connection, subject } = await foreigner(test, uri);
    await until(() => topicOf(sink)?.linked);
    const send = (sequence, samples) =>
      connection.publish(
        subject,
        encode([1, 'me', 'struct Pose{x:f64,id:u16}', sequence, samples], { useBigInt64: true }),
      );
    connection.publish(subject, 'no frame at all');
    send(0, [stamp, pose]);
    send(1, null);
    expect([await sink.wait(), seen]).toEqual(['completed', [[{ x: 1.5, id: 7 }, stamp]]]);
    expect(faultsOf(sink)).toEqual(['TOPIC_FRAME_REFUSED']);
  });

  it.for([{}, flow])('can subscribe: %o', async (policy, test) => {
    const ground = await served(test);
    const [uri, frames] = [ground.topic(), []];
    const { connection, subject } = await foreigner(test, uri);
    connection.subscribe(subject, {
      callback: (_, { data }) => void frames.push(decode(data, { useBigInt64: true })),
    });
    connection.subscribe(`_HSDK.greet.${subject}`, {
      callback: (_, message) => void message.respond(),
    });
    await connection.flush();
    const make = (out, _, ctx) => out.emit({ x: 1.5, id: 7 }, ctx.clock.fromEpochNs(stamp));
    await start(test, producer(uri, { type: Pose, count: 1, make, flow: policy }), ground).wait();
    await until(() => frames.length === 2);
    const head = [1, expect.any(String), Pose.identity];
    expect(frames).toEqual([
      [...head, 0n, [stamp, expect.any(Uint8Array)]],
      [...head, 1n, null],
    ]);
    expect([...frames[0][4][1]]).toEqual([...pose]);
  });
});

describe.skipIf(natsGround.missing).concurrent('a stream keeps its samples', () => {
  async function opened(test) {
    const ground = await served(test);
    const [uri, options] = [ground.topic(), { transports: ground.transports, onWarning() {} }];
    const open = async (end, more?) => {
      const client = await end(uri, t.f64, { ...options, ...more });
      test.onTestFinished(() => client.close());
      return client;
    };
    const read = async () => {
      const seen = [];
      for await (const { data } of await open(subscribe)) seen.push(data);
      return seen;
    };
    const write = async (topic, value) => topic.send(value).then(() => topic.end());
    return { uri, open, read, write };
  }

  it('when two subscribers leave at once', async (test) => {
    const { open, read, write } = await opened(test);
    const subscribers = [await open(subscribe), await open(subscribe)];
    await write(await open(publish), 7);
    await Promise.all(subscribers.map((it) => it.close()));
    test.expect(await read()).toEqual([7]);
  });

  it('when a subscriber leaves as it answers the producer', async (test) => {
    const { uri, open, read, write } = await opened(test);
    const { connection, subject } = await foreigner(test, uri);
    const api = async (path, body) =>
      (await connection.request(`$JS.API.${path}`, JSON.stringify(body))).json();
    let count = 0;
    const answer = async (greeting) => {
      const [stream_name] = (await api('STREAM.NAMES', { subject })).streams;
      const config = { durable_name: `hsdk-${count++}`, ack_policy: 'all', description: 'vacant' };
      await api(`CONSUMER.DURABLE.CREATE.${stream_name}.${config.durable_name}`, {
        stream_name,
        config,
      });
      greeting.respond();
    };
    connection.subscribe(`_HSDK.greet.${subject}`, { callback: (_, it) => void answer(it) });
    await connection.flush();
    await write(await open(publish), 7);
    test.expect(await read()).toEqual([7]);
  });

  it('and goes on from the rest of an old stream to a new producer', async (test) => {
    const { open, read, write } = await opened(test);
    const first = await open(subscribe);
    await write(await open(publish), 7);
    await first.close();
    const writing = write(await open(publish), 8);
    test.expect(await read()).toEqual([7, 8]);
    await writing;
  });

  it('when producers die in the middle of frames', async (test) => {
    const { uri, open, read, write } = await opened(test);
    const first = await open(subscribe);
    await first.close();
    const reading = read();
    const { connection, subject } = await foreigner(test, uri);
    // More than the stream holds, so it must let go of them.
    for (const id of range(1100)) {
      const header = headers();
      header.set('Hsdk-Piece', `${id} 0 100`);
      await until(async () => {
        const reply = await connection.request(subject, 'part', { headers: header });
        return !reply.json().error;
      });
    }
    await write(await open(publish), 7);
    test.expect(await reading).toEqual([7]);
  });
});

describe.skipIf(natsGround.missing)('the server', () => {
  it('needs JetStream for a blocking topic only', async (test) => {
    const ground = await served(test, []);
    expect(await failureOf(start(test, producer(ground.topic(), { count: 1 }), ground))).toContain(
      'nats-server -js',
    );
    expect(await start(test, producer(ground.topic(), { count: 1, flow }), ground).wait()).toBe(
      'completed',
    );
  });

  it('keeps no run from stopping when it is silent, and is named', async (test) => {
    const ground = await served(test);
    const sink = start(test, consumer(ground.topic(), { take() {} }), ground);
    await until(() => topicOf(sink)?.linked);
    ground.server.freeze();
    sink.requestStop({ drain: true });
    expect([await sink.wait(), faultsOf(sink)]).toEqual(['stopped', ['TOPIC_LINK_ABANDONED']]);
    expect(sink.diagnostics().at(-1).detail.message).toContain('the NATS server at 127.0.0.1');
  });

  it('may start after both ends', async (test) => {
    const ground = await served(test);
    await ground.server.kill();
    const uri = ground.topic();
    const [source, sink] = [producer(uri, { count: 9 }), consumer(uri, { take() {} })].map(
      (graph) => start(test, graph, ground),
    );
    await until(() => topicOf(source)?.samples > 0);
    await ground.server.start();
    expect([await sink.wait(), topicOf(sink).samples]).toEqual(['completed', 9]);
  });

  it('is given credentials from options or the environment, which reach no plan or record', async (test) => {
    const ground = await served(test, ['--user', 'rover', '--pass', 'right-word']);
    const graph = () => producer(ground.topic(), { count: 1, flow });
    const refused = start(test, graph(), {
      transports: [nats({ user: 'rover', password: 'wrong-word' })],
    });
    expect(await failureOf(refused)).toMatch(/authorization/i);
    vi.stubEnv('NATS_PASSWORD', 'right-word');
    test.onTestFinished(() => void vi.unstubAllEnvs());
    const admitted = start(test, graph(), { transports: [nats({ user: 'rover' })] });
    expect([await admitted.wait(), topicOf(admitted).linked]).toEqual(['completed', true]);
    expect(
      JSON.stringify([refused.diagnostics(), admitted.stats(), compile(graph()).json()]),
    ).not.toContain('-word');
  });

  it.skipIf(openssl.missing)('is reached over TLS only if it is vouched for', async (test) => {
    const [byAddress, byName] = [certify(test, 'IP:127.0.0.1'), certify(test, 'DNS:localhost')];
    const [secure, named, plain] = [
      await served(test, byAddress.flags),
      await served(test, byName.flags),
      await served(test, []),
    ];
    const { cert } = byAddress;
    const attempt = (ground, options) =>
      start(test, producer(ground.topic(), { count: 1, flow }), { transports: [nats(options)] });
    const trusted = attempt(secure, { caFile: cert });
    expect([await trusted.wait(), topicOf(trusted).linked]).toEqual(['completed', true]);
    expect(await failureOf(attempt(secure, {}))).toMatch(/certificate/);
    expect(await failureOf(attempt(plain, { tls: true }))).toMatch(/tls/);
    expect(await failureOf(attempt(named, { caFile: byName.cert }))).toMatch(/IP: 127.0.0.1/);
    const topic = () => named.topic().replace('127.0.0.1', 'localhost');
    const local = attempt({ topic }, { caFile: byName.cert });
    expect([await local.wait(), topicOf(local).linked]).toEqual(['completed', true]);
  });
});
