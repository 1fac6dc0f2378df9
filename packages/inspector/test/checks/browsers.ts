import { type Browser, launch, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { needsProgram } from '../../../../tools/checks/needs.ts';

// Playwright needs its own build of Firefox. Puppeteer drives Debian's, by WebDriver BiDi.
const browsers = [
  { browser: 'chrome', program: needsProgram('chromium'), args: ['--no-sandbox'] },
  { browser: 'firefox', program: needsProgram('firefox-esr'), args: [] },
] as const;

/** A page, with the means to read it and to wait for it. */
function reader(page: Page) {
  const texts = (selector: string) =>
    page.$$eval(selector, (all) => all.map((it) => it.textContent));
  const text = async (selector: string) => (await texts(selector)).join('\n');
  /** One cell of an operator's row in the list. */
  const cell = (path: string, selector: string) =>
    page.$$eval(
      '.operators tbody tr',
      (rows, path, selector) =>
        rows.find((it) => it.cells[0].textContent === path)?.querySelector(selector)?.textContent,
      path,
      selector,
    );
  const shows = (selector: string, pattern: string | RegExp) =>
    expect.poll(() => text(selector)).toMatch(pattern);
  return { page, texts, text, cell, shows };
}

type Open = (url: string, width?: number) => Promise<ReturnType<typeof reader>>;

/** Defines some tests once for each browser. The pages that they open must throw nothing. */
export function inEachBrowser(define: (open: Open) => void): void {
  for (const { browser: name, program, args } of browsers) {
    describe.skipIf(program.missing)(name, () => {
      let browser: Browser;
      beforeAll(async () => {
        browser = await launch({ browser: name, executablePath: program.path, args: [...args] });
      });
      afterAll(() => browser?.close());
      define(async (url, width = 1366) => {
        const page = await browser.newPage();
        const errors: string[] = [];
        page.on('pageerror', (error) => errors.push(String(error)));
        onTestFinished(async () => {
          await page.close();
          expect(errors).toEqual([]);
        });
        await page.setViewport({ width, height: 768 });
        await page.goto(url);
        await page.waitForSelector('header');
        return reader(page);
      });
    });
  }
}
