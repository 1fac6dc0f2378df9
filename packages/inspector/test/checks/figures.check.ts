import {
  Contract,
  drainAll,
  exact,
  hz,
  Inbox,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onNotified,
  onWindow,
  seconds,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { chain, Join, realtime, Sink, Ticker } from '../graphs/parts.js';
import { inspect, load } from '../rig.ts';
import { inEachBrowser } from './browsers.ts';
import { serve } from './programs.ts';

class Flooded extends Operator {
  inbox = new Inbox({ capacity: 4, onFull: 'dropOldest' });
  contract() {
    return new Contract().trigger(onNotified(this.inbox));
  }
  start() {
    setTimeout(() => {
      for (let push = 0; push < 232; push++) this.inbox.push(push).unwrap();
    }, 100);
  }
  compute() {}
}

/** Has room for one of every three emits. */
class Eager extends Operator {
  out = new Output(t.f64);
  contract() {
    return new Contract().trigger(onClock({ rate: hz(200) })).completeAfter(82);
  }
  compute() {
    for (let at = 0; at < 3; at++) void this.out.emit(at).ok;
  }
}

const sleep = (duration: number) => (ctx) => ctx.sleep(duration);

inEachBrowser((open) => {
  test("an inbox's losses and refused emits are the summary's, during the run and after", async () => {
    const graph = realtime();
    graph.op(Flooded, 'device');
    graph.op(Eager, 'eager');
    const { url, session, idOf } = await inspect(graph);
    const { shows, cell } = await open(`${url}#${idOf('device')}`);
    const check = async (state: string) => {
      await shows('header .status', state);
      await shows('header dl', /samples lost228emits refused164/);
      await shows('aside', /inbox.*queue 0 of 4.*lost 228/);
      expect(await cell('eager', '[data-column=refused]')).toBe('164');
      const { lost, outputs } = session.stats();
      expect([lost, outputs['eager.out'].refused]).toEqual([228, 164]);
    };
    await check('running');
    session.requestStop();
    await check('stopped');
    await (await open(url)).shows('aside', /lost 228 of its 232.*refused 164 of its 246 emits/);
  });

  test('a quick sink on a worker has a nearly empty queue', async () => {
    const { url, idOf } = await inspect(await load('quick-worker'));
    const { text } = await open(`${url}#${idOf('sink')}`);
    const queues = new Map<string, number>();
    await expect
      .poll(async () => {
        const [, queued, delivered] =
          /queue (\d+) of.*delivered ([\d,]+)/.exec(await text('aside')) ?? [];
        if (delivered) queues.set(delivered, Number(queued));
        return queues.size;
      })
      .toBeGreaterThan(6);
    expect([...queues.values()].sort((a, b) => a - b)[3]).toBeLessThan(3);
  });

  test('slow streams have their true rates, and count as running', async () => {
    const graph = realtime();
    chain(graph, graph.op(Ticker, 'sensor', { rate: 0.2 }), graph.op(Sink, 'log'));
    chain(graph, graph.op(Ticker, 'camera'), graph.op(Sink, 'stage', sleep(seconds(3))));
    const { cell } = await open((await inspect(graph)).url);
    const rate = async (path: string) => Number.parseFloat(await cell(path, '[data-column=rate]'));
    await expect.poll(() => rate('log')).toBeCloseTo(0.2, 1.5);
    expect(await rate('sensor')).toBeCloseTo(0.2, 1.5);
    expect(await rate('stage')).toBeCloseTo(0.333, 1.5);
    expect(await cell('log', '.status')).toBe('running');
  });

  test.each([
    ['a camera', undefined, /samples wait up to/],
    ['a deep queue', 200, /samples wait up to [\d.]+ s in stage.in/],
  ])('a slow stage behind %s is the bottleneck', async (_, queueDepth, words) => {
    const graph = realtime();
    const camera = graph.op(Ticker, 'camera', { rate: 30 });
    graph.addFlow(camera.out, graph.op(Sink, 'stage', sleep(ms(100))).in, { queueDepth });
    const { shows, cell, texts } = await open((await inspect(graph)).url);
    await shows('.why[data-status=bottleneck]', words);
    await expect.poll(() => cell('stage', '.status')).toBe('bottleneck');
    await expect.poll(() => texts('.why .subject')).toEqual(['stage']);
  });

  test("so is one that blocks the camera's thread", async () => {
    const { url } = await serve('blocking');
    await (await open(url)).shows('.why[data-status=bottleneck]', /^stage.*camera misses ticks/);
  });

  test.each([
    [
      'drainAll',
      seconds(3600),
      (it, { a, b }) => it.trigger(onEach(a)).input(b, drainAll()),
      /join.b is stamped (1 h|3600 s) ahead of join.a/,
    ],
    [
      'onWindow',
      -seconds(5),
      (it, { a, b }) => it.trigger(onWindow({ anchor: a, maxWait: ms(500) })).input(b, exact()),
      /join.b is stamped 5 s behind join.a/,
    ],
  ])(
    'stamps from another clock under %s are named, with the offset',
    async (_, offset, terms, words) => {
      const graph = realtime();
      const join = graph.op(Join, 'join', terms);
      graph.addFlow(graph.op(Ticker, 'a', { rate: 10 }).out, join.a);
      graph.addFlow(graph.op(Ticker, 'b', { offset }).out, join.b, { queueDepth: 16 });
      const { shows, text } = await open((await inspect(graph)).url);
      await shows('aside', words);
      expect(await text('aside')).not.toContain('faster');
    },
  );
});
