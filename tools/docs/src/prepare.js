import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeApi } from './api.js';
import { unlistedPages } from './contents.js';
import { documentedEntryPoints, unlistedEntryPoints } from './entry-points.js';
import { gatherPages } from './pages.js';
import { pagesFolder, root } from './repository.js';

/** Brings the pages that are written by hand up to date, and returns what is wrong with them. */
export function prepareManual() {
  const apiRoutes = new Map(documentedEntryPoints().map(({ source, route }) => [source, route]));
  return [
    ...gatherPages(root, pagesFolder, apiRoutes),
    ...unlistedPages(root),
    ...unlistedEntryPoints(),
  ];
}

/** Writes all of the site's Markdown afresh, and returns what is wrong with it. */
export async function prepareSite() {
  rmSync(pagesFolder, { recursive: true, force: true });
  const faults = await writeApi(documentedEntryPoints());
  // TypeDoc's own list of modules, whose place docs/api.md takes.
  rmSync(join(pagesFolder, 'api/README.md'), { force: true });
  return [...faults, ...prepareManual()];
}
