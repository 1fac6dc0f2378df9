// `npm start`: the demo, from a fresh clone too.
import { buildDemo } from '../src/quick-build.js';

const args = process.argv.slice(2);
await buildDemo(args.some((arg) => /^--bag(=|$)/.test(arg)) ? ['@hsdk/mcap'] : []);

// npm runs scripts at the repository's root, and says in INIT_CWD where the user typed.
process.chdir(process.env.INIT_CWD ?? '.');
const { main } = await import(new URL('../../../packages/cli/dist/index.js', import.meta.url).href);
await main(['demo', ...args]);
