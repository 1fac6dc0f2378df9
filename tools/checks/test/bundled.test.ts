import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createInstrumenter } from 'istanbul-lib-instrument';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const MESSAGES = 50_000;
const observer = new URL('./bundled/observer.js', import.meta.url).href;
const folder = mkdtempSync(join(tmpdir(), 'hsdk-bundled-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  { name: 'instrumented by Istanbul', covered: true, minify: false },
  { name: 'minified', covered: false, minify: true },
])('a bundle that holds hsdk and is $name', ({ name, covered, minify }) => {
  const file = join(folder, `${name}.mjs`);

  beforeAll(async () => {
    const { output } = await build({
      input: fileURLToPath(new URL('./bundled/chain.js', import.meta.url)),
      platform: 'node',
      write: false,
      output: { minify, codeSplitting: false },
    });
    const [{ code, imports }] = output;
    expect(imports.filter((it) => it.startsWith('@hsdk/'))).toEqual([]);
    const instrumenter = createInstrumenter({ esModules: true });
    writeFileSync(file, covered ? instrumenter.instrumentSync(code, file) : code);
  }, 60_000);

  async function printed(...args) {
    const { stdout } = await promisify(execFile)(process.execPath, [file, `${MESSAGES}`, ...args]);
    return JSON.parse(stdout);
  }

  // Together, the relays subtract 1.
  const sum = (MESSAGES * (MESSAGES - 1)) / 2;
  const expected = { covered, count: MESSAGES, sum: sum - MESSAGES, times: sum * 1000 };

  test('runs a busy chain', async () => {
    expect(await printed()).toEqual(expected);
  });

  test('runs it with an observer', async () => {
    const observed = { published: 8 * MESSAGES, ended: 9 * MESSAGES };
    expect(await printed(observer)).toEqual({ ...expected, ...observed });
  });
});

test('a bundle keeps the tokens of an add-on that has no side effects', async () => {
  const file = join(folder, 'add-on.mjs');
  const input = fileURLToPath(new URL('./bundled/add-on.js', import.meta.url));
  await build({ input, platform: 'node', output: { file, minify: true, codeSplitting: false } });
  const { stdout } = await promisify(execFile)(process.execPath, [file]);
  expect(stdout).toBe('@hsdk/operators\n');
});
