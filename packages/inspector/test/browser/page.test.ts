import { Param, t } from '@hsdk/graph';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { realtime, Ticker } from '../graphs/parts.js';
import { inspect, load } from '../rig.ts';
import { chromium, usePages } from './chromium.ts';

describe.skipIf(chromium.missing)('the page', () => {
  const open = usePages();

  test('leads from a silent sink to its cause, and shows and tunes an operator', async () => {
    const { url, session, inspector } = await inspect(await load('rover'));
    const page = await open(url);
    const shows = (selector: string, hasText?: string | RegExp) =>
      page.locator(selector, { hasText }).first().waitFor();
    const pick = (name: string) => page.locator('.operator', { hasText: name }).click();
    await shows('.group.thread', 'vision');
    await shows('.group.graph', 'nav');
    await shows('.gauge', /\d+ lost/);

    await pick('nav/map');
    await page.getByRole('link', { name: 'Go to nav/locate' }).click();
    await shows('.why', /skips every candidate.*TooStale/);
    await shows('.contract', 'latestWithin(200 ms), else skip()');
    await shows('aside .problem', 'RUNTIME_OPERATOR_STARVED');

    await pick('fuse');
    await shows('.timeline figcaption', /gyro: \d+ samples, #\d+ to #\d+/);
    await shows('.plot', /roll.*pitch.*yaw/);
    await page.getByLabel('gain').fill('7');
    await page.getByLabel('gain').press('Enter');
    await shows('[role=alert]', 'gain');
    await page.getByLabel('gain').fill('0.50');
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect.poll(() => page.getByLabel('gain').inputValue(), { timeout: 30_000 }).toBe('0.5');

    await pick('camera');
    const corner = await page
      .locator('.picture')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]);
    expect(corner).toEqual([110, 160, 235, 255]);
    expect(await page.getByLabel('password').inputValue()).toBe('');

    session.requestStop();
    await session.wait();
    await inspector.close();
    await shows('header .status', 'stopped');
  });

  test('keeps names, parameters, payloads and errors as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    class Marked extends Ticker {
      note = new Param(z.string(), { default: markup, description: markup });
    }
    const make = (index: number) =>
      index === 0 ? { [markup]: 1, text: markup } : JSON.parse(markup);
    const graph = realtime(markup);
    graph.op(Marked, markup, { type: t.message('Note'), make });
    const { url, session } = await inspect(graph);
    expect(await session.wait()).toBe('failed');
    const page = await open(`${url}#0`);
    for (const part of [
      'h1',
      '.operator .name',
      'h2',
      '.u-legend',
      '.preview pre',
      '.parameter p',
    ]) {
      expect(await page.locator(part).textContent()).toContain(markup);
    }
    expect(await page.locator('.lists .problem').textContent()).toContain(markup);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('finds the one fault among 200 operators', async () => {
    const page = await open((await inspect(await load('wide'))).url);
    await page.locator('.why', { hasText: 'sensor13 runs, but emits nothing' }).waitFor();
    expect(await page.locator('.operator').count()).toBe(200);
    await page.getByRole('searchbox').fill('sink13');
    await page.locator('.operators').getByRole('link', { name: 'sink13' }).click();
    expect(await page.locator('.operators tbody tr').count()).toBe(1);
    const box = await page.locator('.operator[data-selected=true]').boundingBox();
    expect(box.width).toBeGreaterThan(80);
  });
});
