import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chromium, usePages } from './chromium.ts';

async function serve(options: object, policy: string) {
  const entryPoints = [fileURLToPath(new URL('./program.js', import.meta.url))];
  const built = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
    ...options,
  });
  const server = createServer(({ url }, response) => {
    const isScript = url === '/program.js';
    response.setHeader('content-security-policy', policy);
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(
      isScript ? built.outputFiles[0].text : '<script type="module" src="program.js"></script>',
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

describe.skipIf(chromium.missing)('the core packages, bundled and minified', () => {
  const open = usePages();

  test.each([
    ['as a module', { format: 'esm' }, true],
    ['as a script', { format: 'iife' }, true],
    ['where eval is forbidden', { format: 'esm' }, false],
    // These two have the bundler put calls of its own helpers into the code.
    ['with names kept', { keepNames: true }, true],
    ['for older browsers', { target: 'es2020' }, true],
  ])('run a graph %s', async (_, options, canEvaluate) => {
    const policy = `default-src 'self'${canEvaluate ? " 'unsafe-eval'" : ''}`;
    const page = await open(await serve(options, policy));
    const sum = 1.5 * ((49 * 50) / 2) + 2 * 50;
    expect(await page.evaluate('globalThis.outcome')).toEqual({
      simulated: [0, sum],
      realtime: [0, sum],
      failure: ['failed', 'RUNTIME_OPERATOR_CALLBACK_FAILED'],
      canEvaluate,
    });
  });
});
