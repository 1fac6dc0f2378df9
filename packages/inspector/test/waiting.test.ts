import {
  Contract,
  drainAll,
  exact,
  Inbox,
  latestWithin,
  ms,
  Operator,
  Output,
  onAligned,
  onEach,
  onNotified,
  onPredicate,
  onTimer,
  onWindow,
  seconds,
  skip,
  t,
} from '@hsdk/graph';
import { test } from 'vitest';
import { chain, Join, Relay, realtime, Sink, Ticker } from './graphs/parts.js';
import { inspect, readUntil } from './rig.ts';

class Device extends Operator {
  inbox = new Inbox({ capacity: 4 });
  out = new Output(t.f64);
  contract() {
    return new Contract().trigger(onNotified(this.inbox));
  }
  compute() {}
}

class Flooded extends Device {
  start() {
    this.timer = setInterval(() => {
      for (let push = 0; this.inbox.push(push).ok; push++);
    }, 20);
  }
  stop() {
    clearInterval(this.timer);
  }
}

class Unplugged extends Device {
  isConnected() {
    return false;
  }
}

class Thrower extends Sink {
  contract() {
    return new Contract().trigger(onEach(this.in)).restartOnFailure({ attempts: Infinity });
  }
  compute() {
    throw new Error('broken');
  }
}

class Sleeper extends Operator {
  contract() {
    return new Contract().trigger(onTimer());
  }
  compute() {}
}

const silent = { make: () => undefined };
const slow = (ctx) => ctx.sleep(ms(100));

const joining =
  (terms, b: object = {}) =>
  (graph) => {
    const join = graph.op(Join, 'it', terms);
    graph.addFlow(graph.op(Ticker, 'a').out, join.a);
    graph.addFlow(graph.op(Ticker, 'b', b).out, join.b);
  };
const latest = (it, { a, b }) => it.trigger(onEach(a)).input(b, latestWithin({ maxAge: ms(50) }));
const latestOrSkip = (it, ports) => latest(it, ports).onMissing(ports.b, skip());
const aligned = (it, { a, b }) => it.trigger(onAligned({ ports: [a, b], window: ms(1) }));

// What is wrong; the graph; and the status, words and cause that the operator `it` must get.
const cases = [
  [
    'nothing',
    (graph) => chain(graph, graph.op(Ticker, 'a'), graph.op(Sink, 'it')),
    'running',
    /^It is running/,
  ],
  [
    'a source that emits nothing',
    (graph) =>
      chain(graph, graph.op(Ticker, 'a', silent), graph.op(Relay, 'r'), graph.op(Sink, 'it')),
    'idle',
    /it.in has never had a sample, because a runs, but emits nothing.* compute\(\) of a/,
    'a',
  ],
  [
    'an operator that throws, and is restarted',
    (graph) => chain(graph, graph.op(Ticker, 'a'), graph.op(Thrower, 'it')),
    'lossy',
    /compute\(\) fails, and it is restarted/,
  ],
  [
    'a silent device',
    (graph) => chain(graph, graph.op(Device, 'a'), graph.op(Sink, 'it')),
    'idle',
    /because a is waiting.*pushes into its inbox/,
    'a',
  ],
  [
    'a device that is gone',
    (graph) => graph.op(Unplugged, 'it'),
    'disconnected',
    /is disconnected/,
  ],
  ['a timer that was never set', (graph) => graph.op(Sleeper, 'it'), 'ended', /never ran.*wakeAt/],
  [
    'a slow sink, two queues on',
    (graph) =>
      chain(graph, graph.op(Ticker, 'it'), graph.op(Relay, 'r'), graph.op(Sink, 'z', slow)),
    'held',
    /r.in is full .* up to z.in, and z takes [\d.]+ m?s a run.*dropOldest/,
    'z',
  ],
  [
    'a slow sink behind a mailbox',
    (graph) =>
      graph.addFlow(graph.op(Ticker, 'a').out, graph.op(Sink, 'it', slow).in, {
        queuePolicy: 'dropOldest',
        queueDepth: 1,
      }),
    'lossy',
    /it.in lost \d+ of its last \d+ samples because its queue was full/,
  ],
  [
    'a full inbox',
    (graph) => graph.op(Flooded, 'it'),
    'lossy',
    /it.inbox lost \d+ of its last \d+ samples because its inbox was full/,
  ],
  [
    'members that differ in rate',
    joining(aligned, { make: (n) => (n % 2 ? undefined : n) }),
    'running',
    /^It is running/,
  ],
  [
    'a compute() that hangs',
    (graph) =>
      chain(
        graph,
        graph.op(Ticker, 'a'),
        graph.op(Sink, 'it', (ctx) => ctx.sleep(seconds(99))),
      ),
    'busy',
    /has not returned for [\d.]+ s/,
  ],
  [
    'a side input on another clock',
    joining(latestOrSkip, { offset: -seconds(30) }),
    'starved',
    /skips every candidate: latestWithin\(50 ms\) .* it.b \(TooStale\).* 30 s behind it.a.* one clock/,
  ],
  [
    'a silent side input',
    joining(latestOrSkip, silent),
    'starved',
    /it.b has never had a sample/,
    'b',
  ],
  ['an absent side input', joining(latest, silent), 'lossy', /runs without an input: it.b/, 'b'],
  [
    'members on two clocks',
    joining(aligned, { offset: seconds(30) }),
    'starved',
    /Nothing aligns within 1 ms.* it.b is stamped 30 s ahead of it.a/,
  ],
  [
    'a batch input that is stamped ahead',
    joining((it, { a, b }) => it.trigger(onEach(a)).input(b, drainAll()), { offset: seconds(30) }),
    'lossy',
    /it.b is stamped 30 s ahead of it.a, so none of its samples is taken/,
  ],
  ['a silent member', joining(aligned, silent), 'starved', /it.b has never had a sample/, 'b'],
  [
    'a long window',
    joining(
      (it, { a, b }) => it.trigger(onWindow({ anchor: a, maxWait: seconds(50) })).input(b, exact()),
      silent,
    ),
    'idle',
    /up to 50 s, until it.b/,
  ],
  [
    'a false predicate',
    joining((it, { a, b }) =>
      it.trigger(onPredicate({ evaluateOn: onEach(a), when: () => false })).input(b, exact()),
    ),
    'idle',
    /predicate has not turned true/,
  ],
  [
    'old samples',
    (graph) => {
      const join = graph.op(Join, 'it', (it, ports) =>
        latest(it, ports).maxStartDelay(ms(5), 'drop'),
      );
      graph.addFlow(graph.op(Ticker, 'a', { offset: -seconds(1) }).out, join.a);
      graph.addFlow(graph.op(Ticker, 'b').out, join.b);
    },
    'starved',
    /over 5 ms old.*maxStartDelay/,
  ],
  [
    'a throw',
    (graph) =>
      chain(
        graph,
        graph.op(Ticker, 'a'),
        graph.op(Sink, 'it', () => JSON.parse('')),
      ),
    'failed',
    /failed the run/,
  ],
  [
    'a run that ended with every candidate skipped',
    (graph) => {
      const join = graph.op(Join, 'it', latestOrSkip);
      graph.addFlow(graph.op(Ticker, 'a', { count: 3 }).out, join.a);
      graph.addFlow(graph.op(Ticker, 'b', { count: 9, offset: -seconds(30) }).out, join.b);
    },
    'starved',
    /finished, and never ran. It skips every candidate/,
  ],
] as const;

test.concurrent.for(cases)('explains %s', async ([, compose, status, words, cause], context) => {
  const graph = realtime();
  compose(graph);
  const { url, idOf } = await inspect(graph, context.onTestFinished);
  let diagnosis: object;
  const matches = ({ frame }) => {
    diagnosis = frame.operators[idOf('it')].diagnosis;
    return diagnosis.status === status && words.test(`${diagnosis.text} ${diagnosis.advice}`);
  };
  await readUntil(url, matches).catch(() => {});
  context.expect(`${diagnosis.text} ${diagnosis.advice}`).toMatch(words);
  context.expect([diagnosis.status, diagnosis.cause]).toEqual([status, cause && idOf(cause)]);
});
