import { type Browser, chromium as launcher } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { needsProgram } from '../../../../tools/checks/needs.ts';

export const chromium = needsProgram('chromium');

/** Has one browser for a suite, and gives the means to open a page that must throw nothing. */
export function usePages() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launcher.launch({ executablePath: chromium.path });
  });
  afterAll(() => browser.close());
  return async (url: string) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}
