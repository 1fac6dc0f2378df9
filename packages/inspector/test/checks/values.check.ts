import { Param, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { chain, realtime, Sink, Ticker } from '../graphs/parts.js';
import { inspect, load } from '../rig.ts';
import { inEachBrowser } from './browsers.ts';

const Reading = t.struct('Reading', { n: t.f64 });

class Lock extends Ticker {
  pin = new Param(z.number(), { default: 731904, sensitive: true });
  compute() {
    return this.out.emit({ n: this.pin.value });
  }
}

class Tuned extends Ticker {
  gain = new Param(z.number().max(9), { default: 1, mutable: 'runtime' });
}

inEachBrowser((open) => {
  test.each([
    ['number', t.f64, (n: number) => n, '34'],
    ['struct', Reading, (n: number) => ({ n }), 'n: 34'],
  ])('the last value of a failed run is the last %s', async (_, type, wrap, expected) => {
    const graph = realtime();
    graph.op(Ticker, 'source', { type, make: (n) => (n > 34 ? JSON.parse('') : wrap(n)) });
    const { url, session } = await inspect(graph);
    expect(await session.wait()).toBe('failed');
    const { shows } = await open(`${url}#0`);
    await shows('.preview details', new RegExp(`^Last value.*${expected}`));
  });

  test('a sensitive number in a struct is neither shown nor plotted', async () => {
    const graph = realtime();
    chain(
      graph,
      graph.op(Lock, 'lock', { type: Reading }),
      graph.op(Sink, 'sink', undefined, Reading),
    );
    const { url } = await inspect(graph);
    for (const operator of [0, 1]) {
      const { shows, text, texts } = await open(`${url}#${operator}`);
      await shows('.preview', 'could repeat a sensitive parameter');
      expect(await text('body')).not.toMatch(/731,?9/);
      expect(await texts('.plot')).toEqual([]);
    }
  });

  test('the ticks of an axis differ, and say what they are', async () => {
    const graph = realtime();
    const signals = { latitude: [48.137154, 2e-5], pressure: [101325, 3], strain: [0, 2e-7] };
    for (const [name, [centre, swing]] of Object.entries(signals)) {
      graph.op(Ticker, name, { make: (n) => centre + swing * Math.sin(n / 9) });
    }
    const { url, idOf } = await inspect(graph);
    for (const [name, [centre, swing]] of Object.entries(signals)) {
      const { page } = await open(`${url}#${idOf(name)}`);
      const areRight = async () => {
        const label = await page.$eval('.uplot', (it) => it.ariaLabel);
        const ticks = label.replace('A plot with ticks at ', '').split(', ');
        const fits = (it: string) => it.length < 11 && Math.abs(Number(it) - centre) < 2 * swing;
        return ticks.length > 1 && new Set(ticks).size === ticks.length && ticks.every(fits);
      };
      await expect.poll(areRight).toBe(true);
    }
  });

  test('a refused edit gives way to the value in force', async () => {
    const graph = realtime();
    graph.op(Tuned, 'source', {});
    const { page, shows } = await open(`${(await inspect(graph)).url}#0`);
    const value = () => page.$eval('.parameter input', (it) => it.value);
    const enter = async (text: string) => {
      await page.$eval('.parameter input', (it) => it.select());
      await page.type('.parameter input', text);
      await page.keyboard.press('Enter');
    };
    await enter('2.50');
    await expect.poll(value).toBe('2.5');
    await enter('500');
    await shows('[role=alert]', /^500 was refused.*9/);
    expect(await value()).toBe('2.5');
  });

  test.each([1366, 420])('200 nested operators can be told apart at %i px', async (width) => {
    const { page, texts, shows } = await open((await inspect(await load('nested'))).url, width);
    await page.type('[type=search]', 'notch  LEFT _13');
    const path = 'left_array/channel_number_13';
    await expect.poll(() => texts('.operators td.name')).toEqual([`${path}/notch`]);
    const clipped = await page.$$eval('html, .lists > div, td.name, td:has(.status)', (all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 80)),
    );
    expect(clipped).toEqual([]);
    await page.click('.operators td.name a');
    await shows('.flows', `${path}/highpass.out`);
    await shows('.flows', `${path}/lowpass.in`);
    expect(await texts('.operator[data-near=true] .name')).toEqual(['highpass', 'lowpass']);
    expect(await texts('.flow[data-near=true]')).toHaveLength(2);
  });
});
