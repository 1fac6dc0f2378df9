import { spawn } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ending, folder, write } from './hsdk.ts';

symlinkSync(
  fileURLToPath(new URL('../node_modules', import.meta.url)),
  join(folder, 'node_modules'),
);
write('package.json', '{ "type": "module" }');
write(
  'graph.ts',
  `import { isMainThread } from 'node:worker_threads';
  import { Graph, RealtimeClock, t } from '@hsdk/graph';
  import { fromIterable, map } from '@hsdk/operators';
  enum Thread { Worker, Main }
  export default (): Graph => {
    const graph = new Graph('g', { defaultClock: new RealtimeClock() });
    const say = graph.op(map(t.f64, t.f64, () => console.log(Thread[+isMainThread]) ?? 0), 'say');
    graph.addFlow(graph.op(fromIterable(t.f64, [1]), 'source').out, say.in);
    graph.partition('worker', [say]);
    return graph;
  };`,
);
write(
  'main.ts',
  `import { compile } from '@hsdk/compile';
  import { loadGraph, run } from '@hsdk/runtime';
  process.exitCode = await run(compile(await loadGraph(new URL('./graph.ts', import.meta.url))));`,
);

test.concurrent.each([
  [['node_modules/tsx/dist/cli.mjs'], ''],
  [['--import', 'tsx'], ''],
  [[], '--import=tsx/esm'],
])('a worker loads TypeScript under node %j, with NODE_OPTIONS=%s', async (args, NODE_OPTIONS) => {
  const options = { cwd: folder, env: { ...process.env, NODE_OPTIONS } };
  const child = spawn(process.execPath, [...args, 'main.ts'], options);
  expect(await ending(child)).toEqual({ code: 0, stdout: 'Worker\n', stderr: '' });
});
