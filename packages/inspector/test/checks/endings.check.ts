import { once } from 'node:events';
import { ms } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { chain, realtime, Sink, Ticker } from '../graphs/parts.js';
import { inspect } from '../rig.ts';
import { inEachBrowser } from './browsers.ts';
import { hsdk, serve, start } from './programs.ts';

inEachBrowser((open) => {
  test('nothing is said to run once the process has gone', async () => {
    const { child, url } = await serve('quick-worker');
    const { shows, texts } = await open(url);
    await shows('.operators', 'running');
    child.kill('SIGKILL');
    await shows('header .status', 'not running');
    expect(await texts('[data-status=running]')).toEqual([]);
  });

  test('a hidden tab learns that the run has failed', async () => {
    const graph = realtime();
    let input = '1';
    chain(
      graph,
      graph.op(Ticker, 'source', { make: () => JSON.parse(input) }),
      graph.op(Sink, 'sink'),
    );
    const { url, session, inspector } = await inspect(graph);
    const { page, shows, texts } = await open(url);
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value);
    await Promise.all([
      page.waitForResponse((it) => it.url().endsWith('&hidden')),
      setHidden(true),
    ]);
    input = '';
    await session.wait();
    await inspector.close();
    await shows('header .status', 'failed');
    await setHidden(false);
    await shows('.lists .problem', 'JSON');
    expect(await texts('header .status, [data-status=running]')).toEqual(['failed']);
  });

  test('missed ticks are still told when the run has ended', async () => {
    const graph = realtime();
    const camera = graph.op(Ticker, 'camera', { count: 20 });
    const stage = graph.op(Sink, 'stage', (ctx) => ctx.sleep(ms(30)));
    graph.addFlow(camera.out, stage.in, { queueDepth: 1 });
    const { url, session } = await inspect(graph);
    await session.wait();
    const { missedTicks } = session.stats().operators.camera;
    const { shows } = await open(url);
    await shows('header dl', `ticks missed${missedTicks}`);
    await shows('.why', /It has finished. .*(bottleneck|missed)/);
    await (await open(`${url}#0`)).shows('.why', `missed ${missedTicks} of its`);
  });

  test('on a terminal, the page of the demo stays until Ctrl-C', async () => {
    const command = 'exec "$NODE" "$HSDK" demo --inspect --live 0.5';
    const env = { NODE: process.execPath, HSDK: hsdk };
    const { child, url, printed } = await start('script', ['-qec', command, '/dev/null'], env);
    await expect.poll(printed).toMatch(/latency.*stays open/s);
    await (await open(url)).shows('header .status', 'completed');
    child.stdin.write('\x03');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});
