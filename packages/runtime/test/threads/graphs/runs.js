import { compile } from '@hsdk/compile';
import { Graph } from '@hsdk/graph';
import { run } from '@hsdk/runtime';

export { default } from './odd.js';

await run(compile(new Graph()));
