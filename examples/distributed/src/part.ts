// One of the three processes: `node part.js fusion ipc://rover`.
import { compile } from '@hsdk/compile';
import { ipc } from '@hsdk/ipc';
import { nats } from '@hsdk/nats';
import { loadGraph, run } from '@hsdk/runtime';

const [name, prefix] = process.argv.slice(2);
const graph = await loadGraph(new URL(`./${name}.js`, import.meta.url), { prefix });
process.exitCode = await run(compile(graph), { transports: [ipc(), nats()] });
