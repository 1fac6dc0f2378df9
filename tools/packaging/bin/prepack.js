// Each package's `prepack`, which runs in its folder.
import { addManual } from '../src/manual.js';

addManual(process.cwd());
