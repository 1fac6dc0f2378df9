import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, hsdk, write } from './hsdk.ts';

const url = 'rtsp://admin:my SECRET@camera.test:554/SECRET?key=SECRET';
const shown = 'rtsp://camera.test:554/…';

const pipeline = write(
  'link.js',
  `import { Graph, Input, Operator, Output, Param, SimulatedClock, t } from '@hsdk/graph';
  import { fromIterable } from '@hsdk/operators';
  const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
  class Link extends Operator {
    url = new Param(anything);
    backups = new Param(anything, { default: [] });
    in = new Input(t.u8);
    out = new Output(t.u8);
    compute(ctx) {
      ctx.log.info({ backups: this.backups.value }, 'opening ' + this.url.value);
      return this.out.emit(this.url.value.includes('camera.test') ? 1 : 0);
    }
  }
  export default ({ fails }) => {
    if (fails) throw new Error('no ' + fails, { cause: { fails } });
    const graph = new Graph('g', { defaultClock: new SimulatedClock() });
    graph.addFlow(graph.op(fromIterable(t.u8, [1, 2]), 'source').out, graph.op(Link, 'link').in);
    return graph;
  };`,
);
const config = write('link.json', JSON.stringify({ link: { backups: [{ url }] } }));
const given = ['--set', `link.url=${url}`, '--config', config];

test.concurrent('a URL in a parameter reaches no log or recording, which still replays', async () => {
  const ran = await hsdk('run', pipeline, ...given, '--record', 'link.mcap');
  expect([ran.code, ran.stderr]).toEqual([0, expect.stringContaining(`opening ${shown}`)]);
  const file = readFileSync(join(folder, 'link.mcap'), 'latin1');
  const { openRecording } = await import('@hsdk/mcap');
  const { settings, plan } = openRecording(join(folder, 'link.mcap'));
  expect(settings).toEqual({ 'link.url': shown, 'link.backups': [{ url: shown }] });
  expect(ran.stdout + ran.stderr + file + plan).not.toContain('SECRET');
  const [bare, whole] = await Promise.all([
    hsdk('replay', 'link.mcap', pipeline),
    hsdk('replay', 'link.mcap', pipeline, ...given),
  ]);
  expect([bare.code, bare.stderr]).toEqual([0, expect.stringMatching(/WITHHELD.*link\.url/s)]);
  expect([whole.code, whole.stderr]).toEqual([0, expect.not.stringContaining('WITHHELD')]);
});

test.concurrent('a plan shows the host, and equals one that was saved with the URL whole', async () => {
  const { stdout } = await hsdk('plan', pipeline, ...given, '--json');
  expect(stdout).toContain(shown);
  expect(stdout).not.toContain('SECRET');
  const { diffPlans } = await import('@hsdk/compile');
  expect(diffPlans(stdout.replaceAll(shown, url), stdout)).toEqual([]);
});

test.concurrent.each([
  [['run', pipeline, '--arg', `fails=${url}`, '--json']],
  [['run', pipeline, '--set', url.replace('=', '')]],
  [['run', pipeline, ...given, '--record', url]],
  [['info', url]],
])('hsdk %j fails without repeating the URL', async (args) => {
  const { code, stdout, stderr } = await hsdk(...args);
  expect([code === 0, stderr]).toEqual([false, expect.stringContaining('camera.test:554/…')]);
  expect(stdout + stderr).not.toContain('SECRET');
});
