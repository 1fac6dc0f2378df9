import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Removes from a package's `dist/` what `tsc` once wrote for a source file that has since gone.
 * @param {string} folder
 */
export function removeStaleOutput(folder) {
  for (const file of readdirSync(join(folder, 'dist'), { recursive: true, encoding: 'utf8' })) {
    const stem = /(.*)\.d\.ts\.map$/.exec(file)?.[1];
    if (stem === undefined) continue;
    if (['.ts', '.tsx'].some((it) => existsSync(join(folder, 'src', stem + it)))) continue;
    for (const extension of ['.js', '.js.map', '.d.ts', '.d.ts.map']) {
      rmSync(join(folder, 'dist', stem + extension), { force: true });
    }
  }
}
