// Subscribers that share a topic's samples.
import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  Input,
  ns,
  Operator,
  Output,
  onAligned,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { describe, expect, it } from 'vitest';
import { consumer, Numbered, producer } from './rig/graphs.js';
import { natsGround } from './rig/grounds.ts';
import { faultsOf, launch, ledger, range, read, start, topicOf, until, write } from './rig/runs.ts';
import { client, managerOf, served, uriOf } from './rig/servers.ts';

const group = 'workers';
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

class Stage extends Operator {
  in = new Input(Numbered);
  out = new Output(Numbered);

  constructor(private readonly work = (_: number): unknown => undefined) {
    super();
  }

  compute() {
    const { data } = this.in.receive().unwrap();
    const emit = () => this.out.emit(data);
    const working = this.work(data.n);
    return working instanceof Promise ? working.then(emit) : emit();
  }
}

class Join extends Stage {
  other = new Input(Numbered);

  contract() {
    return new Contract().trigger(onAligned({ ports: [this.in, this.other], window: ns(0) }));
  }
}

/** A member whose work is in the second of two operators. */
function pipeline(uri, work, { results, joins } = {}) {
  const graph = new Graph('member', { defaultClock: new RealtimeClock() });
  const [first, second] = [
    graph.op(Stage, 'first'),
    graph.op(joins ? Join : Stage, 'second', work),
  ];
  graph.addFlow(graph.importTopic(uri, Numbered, { name: 'topic', group }), first.in);
  graph.addFlow(first.out, second.in);
  if (joins) graph.addFlow(first.out, second.other);
  if (results) graph.addFlow(second.out, graph.exportTopic(results, Numbered, { name: 'results' }));
  return graph;
}

async function placesOf(test, server) {
  // Operators call this too, and a timeout on a loaded machine would fail their run.
  const manager = await managerOf(test, server, 40_000);
  return async () => {
    const [name] = await manager.streams.names('rover.imu').next();
    return manager.consumers.list(name).next();
  };
}

it('refuses a group that could not keep its promises', async () => {
  const uri = 'nats://host/a';
  const tokensOf = (graph) =>
    compile(graph)
      .diagnostics()
      .map(({ token }) => token);
  const invalid = expect.objectContaining({ token: 'ENDPOINT_GROUP_INVALID' });
  expect(() => consumer('ipc://a', { group })).toThrow(invalid);
  for (const bad of ['', 3, 'x'.repeat(257)])
    expect(() => consumer(uri, { group: bad })).toThrow(invalid);
  const flow = { queuePolicy: 'dropOldest' };
  expect(tokensOf(consumer(uri, { group, flow }))).toEqual(['ENDPOINT_GROUP_NOT_BLOCKING']);
  expect(compile(consumer(uri, { group, apart: true })).graph().endpoints).toMatchObject([
    { group },
  ]);
  await expect(subscribe(uri, t.f64, { transports: [], group, ...flow })).rejects.toThrow(
    "must be 'blocking'",
  );
});

describe.skipIf(natsGround.missing).concurrent('a group', () => {
  it('gives each sample of a burst to one member, and all to another subscriber', async (test) => {
    const ground = await served(test);
    const uri = uriOf(ground.server);
    const shares = [[], [], []];
    const whole = [];
    const members = shares.map((share) => {
      // No member goes on until each has had a sample.
      const work = (n) => share.push(n) === 1 && until(() => shares.every((it) => it.length > 0));
      return start(test, pipeline(uri, work), ground);
    });
    const other = start(
      test,
      consumer(uri, { take: ({ data }) => void whole.push(data.n) }),
      ground,
    );
    const source = start(test, producer(uri, { count: 60, subscribers: 4 }), ground);
    await Promise.all([source, other, ...members].map((it) => it.wait()));
    test.expect(sorted(shares.flat())).toEqual(range(60));
    test.expect(whole).toEqual(range(60));
    // A member that stands still for two seconds, on a loaded machine, may be offered a sample again.
    const faults = members.flatMap(faultsOf).filter((it) => it !== 'TOPIC_SAMPLES_REDELIVERED');
    test.expect(faults).toEqual([]);
    test.expect(await (await placesOf(test, ground.server))()).toEqual([]);
  });

  it('leaves a busy member its sample, and takes it over when that is killed', async (test) => {
    const ground = await served(test);
    const uri = uriOf(ground.server);
    const log = ledger(test);
    const victim = launch(test, ground, { uri, group, file: log.file, hangs: true });
    start(test, producer(uri, { count: 10 }), ground);
    await log.reaches(1);
    const seen = [];
    const member = start(
      test,
      pipeline(uri, (n) => seen.push(n)),
      ground,
    );
    const places = await placesOf(test, ground.server);
    await until(async () => seen.length >= 9 && (await places())[0].num_redelivered > 0);
    test.expect(seen).toEqual(range(9, 1));
    await victim.kill();
    await until(() => seen.length === 10);
    test.expect(seen.at(-1)).toBe(0);
    test.expect(topicOf(member)).toMatchObject({ redelivered: 1, missed: 0 });
  });

  it.for(['a later operator fails', 'a join fails', 'its result is not confirmed'])(
    'gives a sample to another member if %s',
    async (fault, test) => {
      const ground = await served(test);
      const uri = uriOf(ground.server);
      const [tried, seen] = [[], []];
      const places = await placesOf(test, ground.server);
      const fails = fault.endsWith('fails');
      const work = async (n) => {
        await places();
        tried.push(n);
        if (fails) throw new Error('broken');
      };
      const results = fails ? undefined : uriOf(ground.server, 'unread');
      const first = start(
        test,
        pipeline(uri, work, { results, joins: fault.includes('join') }),
        ground,
      );
      const out = await client(test, publish, uri, Numbered);
      for (const n of range(3)) await out.send({ n, filler: range(7) });
      await until(() => tried.length > 0);
      await places();
      first.requestStop();
      await first.wait().catch(() => {});
      const second = start(
        test,
        pipeline(uri, (n) => seen.push(n)),
        ground,
      );
      await until(() => topicOf(second)?.linked);
      await out.end();
      await second.wait();
      test.expect([tried.length, sorted(seen)]).toEqual([1, range(3)]);
    },
  );

  it('does no sample twice when a member drains, with its work in a join', async (test) => {
    const ground = await served(test);
    const uri = uriOf(ground.server);
    const seen = [];
    const work = async (n) => {
      if (n === 2) leaver.requestStop({ drain: true });
      await new Promise(setImmediate);
      seen.push(n);
    };
    const leaver = start(test, pipeline(uri, work, { joins: true }), ground);
    const out = await client(test, publish, uri, Numbered);
    for (const n of range(6)) await out.send({ n, filler: range(7) });
    await leaver.wait();
    const successor = start(
      test,
      pipeline(uri, (n) => seen.push(n)),
      ground,
    );
    await until(() => topicOf(successor)?.linked);
    await out.end();
    await successor.wait();
    test.expect(sorted(seen)).toEqual(range(6));
  });

  it('loses no frame in pieces when its server is killed', async (test) => {
    const { server } = await served(test, ['-js'], 'max_payload: 8192');
    const uri = uriOf(server);
    const Text = t.message('Text', { maxBytes: 2 ** 16 });
    const texts = range(10).map((n) => String(n).repeat(30_000));
    const seen = new Set();
    let restarted: Promise<unknown> | undefined;
    const work = async () => {
      for await (const { data } of await client(test, subscribe, uri, Text, { group })) {
        if (seen.add(data).size === 4) restarted ??= server.kill().then(() => server.start());
        await restarted;
      }
    };
    const working = range(3).map(work);
    await write(await client(test, publish, uri, Text, { subscribers: 3 }), texts);
    // A member that comes back only after the others have gone does not complete.
    await Promise.race(working);
    test.expect(sorted([...seen].map((text) => texts.indexOf(text)))).toEqual(range(10));
  });

  it.for([undefined, 'limits', 'workqueue'])(
    'keeps frames in pieces whole when a member leaves with one: %s',
    async (retention, test) => {
      const { server } = await served(test, ['-js'], 'max_payload: 8192');
      const manager = await managerOf(test, server, 40_000);
      if (retention) await manager.streams.add({ name: 'ROVER', subjects: ['rover.>'], retention });
      const uri = uriOf(server);
      const texts = range(9).map((n) => String(n).repeat(n < 7 ? 30_000 : 1));
      const Text = t.message('Text', { maxBytes: 2 ** 16 });
      const join = () => client(test, subscribe, uri, Text, { group });
      const [leaver, ...members] = await Promise.all(range(3).map(join));
      const writing = write(await client(test, publish, uri, Text), texts);
      for await (const _ of leaver) break;
      const seen = await Promise.all(members.map(read));
      await writing;
      test.expect(seen.flat().sort()).toEqual(texts);
    },
  );
});
