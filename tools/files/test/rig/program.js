// One run in a process of its own: node program.js KIND PATH ARGS
import { exitCodeOf } from '@hsdk/runtime';
import { start } from './writers.js';

const [kind, path, args] = process.argv.slice(2);
const { ended } = await start(kind, [path], { ...JSON.parse(args), signals: 'managed' });
const { state, errors } = await ended;
console.error(errors);
process.exitCode = exitCodeOf(state);
