// Each package's `prepack`, which runs in its folder.
import { addManual } from '../src/manual.js';
import { ignoreUnusedOutput } from '../src/unused-output.js';

ignoreUnusedOutput(process.cwd());
addManual(process.cwd());
