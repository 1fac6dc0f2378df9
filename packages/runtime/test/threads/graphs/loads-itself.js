import { loadGraph } from '@hsdk/runtime';

export { default } from './odd.js';

await loadGraph(import.meta.url);
