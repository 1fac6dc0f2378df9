import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** A browser is busy for a while after it starts, which is no cost of the page. */
const SETTLE_MS = 1000;
const PATIENCE_MS = 20_000;

async function titlesIn(profile: string): Promise<string[]> {
  const port = Number.parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
  const response = await fetch(`http://127.0.0.1:${port}/json/list`);
  return (await response.json()).map(({ title }: { title: string }) => title);
}

/**
 * Shows a page in headless Chromium, once it has the title; undefined if there is no Chromium. A
 * driver such as Playwright would hear of the page's every event on the thread that is being timed.
 */
export async function openPage(url: string, title: string): Promise<AsyncDisposable | undefined> {
  const profile = await mkdtemp(join(tmpdir(), 'hsdk-page-'));
  const flags = [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--window-size=1440,900',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const browser = spawn('chromium', [...flags, url], { stdio: 'ignore' });
  const ended = once(browser, 'exit').catch(() => {});
  const close = async (): Promise<void> => {
    if (browser.pid !== undefined) browser.kill();
    await ended;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  const untilMs = performance.now() + PATIENCE_MS;
  while (browser.pid !== undefined && performance.now() < untilMs) {
    const titles = await titlesIn(profile).catch((): string[] => []);
    await setTimeout(titles.includes(title) ? SETTLE_MS : 100);
    if (titles.includes(title)) return { [Symbol.asyncDispose]: close };
  }
  await close();
  if (browser.pid === undefined) return undefined;
  throw new Error(`Chromium did not show ${title}`);
}
