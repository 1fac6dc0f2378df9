// Runs sensors, fusion and control as three processes: `node main.js [ipc | nats | nats://host:port]`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { checkEndpoints, compile } from '@hsdk/compile';
import control from './control.ts';
import fusion from './fusion.ts';
import sensors from './sensors.ts';
import { startServer } from './server.ts';

/** Gives the exit code of the first to fail, which ends the others too, or else 0. */
async function runParts(prefix: string): Promise<number> {
  // A mistake in a payload type shows here, before any process has started.
  const [middle, ...ends] = [fusion, sensors, control].map((compose) =>
    compile(compose({ prefix })),
  );
  const [problem] = ends.flatMap((peer) => checkEndpoints(middle, peer));
  if (problem) throw new Error(problem.detail?.message);

  const children = ['sensors', 'fusion', 'control'].map((name) =>
    fork(new URL('./part.js', import.meta.url), [name, prefix]),
  );
  const stopAll = (): void => {
    for (const child of children) child.kill();
  };
  let code = 0;
  // Ctrl-C reaches the children by itself, and this process stays to clean up after them.
  process.on('SIGINT', () => {}).on('SIGTERM', stopAll);
  await Promise.all(
    children.map(async (child) => {
      const [own] = await once(child, 'exit');
      if (own === 0 || code !== 0) return;
      code = own ?? 1;
      stopAll();
    }),
  );
  return code;
}

async function main(transport = 'ipc'): Promise<number> {
  if (!/^(ipc|nats|nats:\/\/[^/]+)$/.test(transport))
    throw new Error('usage: main.js [ipc | nats | nats://host:port]');
  const server = transport === 'nats' ? await startServer() : undefined;
  const root = transport === 'ipc' ? 'ipc://' : `${server?.url ?? transport}/`;
  return runParts(`${root}rover-${process.pid}`).finally(() => server?.stop());
}

process.exitCode = await main(process.argv[2]).catch((error) => {
  console.error(error.message);
  return 1;
});
