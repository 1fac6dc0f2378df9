// Importing this module teaches its thread to load pipelines.
import { register } from 'node:module';
// Each import after the hooks makes a trip to their thread, so a worker gets its runtime first.
import '@hsdk/runtime';
import { register as registerTsx } from 'tsx/esm/api';

// Hooks run last to first, so tsx finds the format of a file already decided.
register('./hooks.js', import.meta.url);
registerTsx();
