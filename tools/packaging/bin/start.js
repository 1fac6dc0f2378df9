// `npm start`: the demo, from a fresh clone too.
import { emitOnly, installOnly } from '../src/quick-build.js';
import { published, withDependencies } from '../src/workspace.js';

const args = process.argv.slice(2);
const addOns = args.some((arg) => /^--bag(=|$)/.test(arg)) ? ['@hsdk/mcap'] : [];
// The command loads the rest of its dependencies only for its other commands.
const members = [
  ...withDependencies(['@hsdk/camera-imu', ...addOns]),
  ...published().filter(({ name }) => name === '@hsdk/cli'),
];
try {
  await installOnly(members);
  await emitOnly(members);
} catch (error) {
  console.error(`error: the demo could not be set up\n${/** @type {Error} */ (error).message}`);
  process.exit(1);
}

// npm runs scripts at the repository's root, and says in INIT_CWD where the user typed.
process.chdir(process.env.INIT_CWD ?? '.');
const { main } = await import(new URL('../../../packages/cli/dist/index.js', import.meta.url).href);
await main(['demo', ...args]);
