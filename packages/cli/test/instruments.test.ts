import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect, until } from '../../mcap/test/foxglove/client.ts';
import { ending, folder, hsdk, start, write } from './hsdk.ts';

const ticks = write(
  'ticks.mjs',
  `import { Graph, hz, RealtimeClock, t } from '@hsdk/graph';
  import { callback, fromIterable } from '@hsdk/operators';
  export default ({ count }) => {
    const graph = new Graph('ticks', { defaultClock: new RealtimeClock() });
    const source = graph.op(fromIterable(t.u32, Array(Number(count)).fill(1), { rate: hz(100) }), 'source');
    graph.addFlow(source.out, graph.op(callback(t.u32, () => {}), 'sink').in);
    return graph;
  };`,
);

test('--trace writes the trace, and adds the timings to the result', async () => {
  const { code, stdout, stderr } = await hsdk(
    'run',
    ticks,
    '--arg',
    'count=5',
    '--trace',
    't.json',
    '--json',
  );
  expect([code, stderr]).toEqual([0, expect.stringContaining('trace: t.json')]);
  expect(JSON.parse(stdout).timings.inputs['sink.in'].latency.count).toBe(5);
  const events = JSON.parse(readFileSync(join(folder, 't.json'), 'utf8'));
  expect(events.filter(({ ph, name }) => ph === 'X' && name === 'sink')).toHaveLength(5);
});

test.each(['--trace', '--record'])('%s never replaces the pipeline itself', async (option) => {
  const { code, stderr } = await hsdk('run', ticks, option, `./${ticks}`, '--overwrite');
  expect([code, stderr]).toEqual([1, expect.stringContaining('FILE_IS_INPUT')]);
});

test('--inspect serves the page until the run is interrupted', async () => {
  const child = start('run', '--inspect', ticks, '--arg', 'count=9999');
  const ended = ending(child);
  const [line] = await once(child.stderr, 'data');
  const { body } = await fetch(`${/http:\S+/.exec(line)[0]}events`);
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    if (text.includes('"latency"')) break;
  }
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    code: 130,
    stdout: expect.stringMatching(/capture to sink +p50.*\nsink.in /),
  });
});

test('--foxglove serves the outputs until the run is interrupted', async () => {
  const child = start('run', ticks, '--foxglove', '0', '--arg', 'count=9999');
  const ended = ending(child);
  const [line] = await once(child.stderr, 'data');
  const url = /ws:\S+/.exec(line)[0];
  const messages = await (await connect(url)).subscribe('/source/out');
  expect((await until(() => messages[0])).value).toEqual({ data: 1 });
  const taken = await hsdk('run', ticks, '--arg', 'count=1', '--foxglove', new URL(url).port);
  expect(taken).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('FOXGLOVE_PORT_UNAVAILABLE'),
  });
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
});
