import { compile } from '@hsdk/compile';
import { openRecording, replay, withRecordedSources } from '@hsdk/mcap';
import { loadGraph, run } from '@hsdk/runtime';
import { beforeAll, describe, expect, test } from 'vitest';
import loop, { totals } from '../pipelines/loop.js';
import { record } from '../scratch.ts';

const url = new URL('../pipelines/loop.js', import.meta.url);
const cases = ['latestWithin', 'previous'].flatMap((selector) =>
  [1, 2].flatMap((threads) => [false, true].map((ticking) => ({ selector, threads, ticking }))),
);

describe.each(cases)('$selector on $threads threads, ticking: $ticking', (args) => {
  let file: string;
  let live: number[];

  beforeAll(async () => {
    totals.length = 0;
    const recorded = await record(await loadGraph(url, args));
    expect(recorded.state).toBe('completed');
    file = recorded.file;
    live = totals.splice(0);
    expect(live).toHaveLength(20);
  });

  test('an exact replay sends the same values round the loop', async () => {
    totals.length = 0;
    const report = await replay(file, compile(loop(args)));
    expect(report).toMatchObject({ outcome: 'identical', activations: 40, diagnostics: [] });
    expect(totals).toEqual(live);
  });

  test('an exact replay finds a change on the way back', async () => {
    const report = await replay(file, compile(loop({ ...args, factor: 0.25 })));
    expect(report).toMatchObject({
      outcome: 'different',
      difference: { port: 'halve.out', sequence: 0 },
    });
  });

  test('a fresh replay runs the changed loop, in step', async () => {
    const readings = args.ticking
      ? Array(20).fill(1)
      : [...openRecording(file).samples()]
          .filter((it) => it.port === 'sensor.out')
          .map((it) => it.data);
    const expected = [];
    for (const reading of readings)
      expected.push(reading + (expected.length === 0 ? 100 : expected.at(-1) * 0.25));

    totals.length = 0;
    expect(await run(withRecordedSources(file, compile(loop({ ...args, factor: 0.25 }))))).toBe(0);
    expect(totals).toEqual(expected);
  });
});
