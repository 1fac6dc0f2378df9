// Drives in real time: `node main.js [FILE.svg]`.
import { compile } from '@hsdk/compile';
import { loadGraph, run } from '@hsdk/runtime';

const graph = await loadGraph(new URL('./rover.js', import.meta.url), { svg: process.argv[2] });
process.exitCode = await run(compile(graph));
