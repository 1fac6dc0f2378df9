// Topics whose counters and clocks begin just short of where a narrow number would give out.
import { subscribe } from '@hsdk/runtime/topics';
import { connect } from '@nats-io/transport-node';
import { describe, expect, it } from 'vitest';
import { safeName } from '../../../packages/nats/dist/stream/stream.js';
import { Ager } from '../../../packages/runtime/test/threads/graphs/aged.js';
import { consumer, Numbered, numbered, producer } from './rig/graphs.js';
import { grounds } from './rig/grounds.ts';
import { faultsOf, range, start, topicOf, until } from './rig/runs.ts';

const count = 8000;
const DAYS_200 = 200 * 86_400e9;

function aged(graph, age) {
  graph.op(Ager, 'ager', age);
  return graph;
}

/** Has JetStream number the topic's next message `first`. Its consumers must be there already. */
async function ageStream(uri, first) {
  const { host, pathname } = new URL(uri);
  const connection = await connect({ servers: host });
  const ask = async (verb, body) => {
    const subject = `$JS.API.STREAM.${verb}.${safeName(pathname.slice(1))}`;
    return (await connection.request(subject, JSON.stringify(body))).json();
  };
  await ask('PURGE', { seq: first });
  expect((await ask('INFO', {})).state.last_seq).toBe(first - 1);
  await connection.close();
}

describe.each(grounds)('$name', ({ name, open }) => {
  it.for([2 ** 31, 2 ** 32])('numbers and acknowledges past %i', async (edge, test) => {
    const ground = await open();
    test.onTestFinished(() => ground.close());
    const [uri, first] = [ground.topic(), edge - count / 2];
    const age = { samples: first };
    const make = (out, n, ctx) => {
      out.emit(numbered(n)).unwrap();
      return n % 500 === 0 ? ctx.sleep(1e6) : undefined;
    };
    const [seen, sequences] = [[], []];
    const samples = await subscribe(uri, Numbered, {
      transports: ground.transports,
      onWarning() {},
    });
    const sink = start(
      test,
      aged(consumer(uri, { take: ({ data }) => void seen.push(data.n) }), age),
      ground,
    );
    await until(() => name === 'ipc' || topicOf(sink)?.linked);
    if (name === 'nats') await ageStream(uri, edge - 3);
    const source = start(test, aged(producer(uri, { count, make, subscribers: 2 }), age), ground);
    for await (const { sequence } of samples) sequences.push(sequence);
    expect([await source.wait(), faultsOf(source)]).toEqual(['completed', []]);
    expect([await sink.wait(), faultsOf(sink)]).toEqual(['completed', ['TOPIC_JOINED_LATE']]);
    expect([seen, sequences]).toEqual([range(count), range(count, first)]);
    expect(topicOf(sink)).toMatchObject({ samples: first + count, missed: 0, repeated: 0 });
  });
});

it('carries capture times between clocks that have run for 200 days', async (test) => {
  const ground = await grounds[0].open();
  test.onTestFinished(() => ground.close());
  const age = { ns: DAYS_200 };
  const [uri, sent, seen] = [ground.topic(), [], []];
  const make = (out, n, { clock }) => {
    const time = clock.now();
    expect(time).toBeGreaterThan(DAYS_200);
    sent.push(clock.toEpochNs(time));
    return out.emit(numbered(n), time);
  };
  const take = ({ captureTime }, { clock }) => void seen.push(clock.toEpochNs(captureTime));
  start(test, aged(producer(uri, { count: 100, make }), age), ground);
  expect(await start(test, aged(consumer(uri, { take }), age), ground).wait()).toBe('completed');
  // A time this large is a multiple of two nanoseconds.
  expect(seen.map((it, n) => Math.abs(Number(it - sent[n])) <= 1)).toEqual(Array(100).fill(true));
});
