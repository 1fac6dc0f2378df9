// Each package's `prepack`, which runs in its folder.
import { addManual } from '../src/manual.js';
import { removeStaleOutput } from '../src/stale-output.js';

removeStaleOutput(process.cwd());
addManual(process.cwd());
