import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { TokenInfo } from '@hsdk/diagnostics';
import { snapshotFile } from './files.ts';

type Entries = readonly TokenInfo[];

/** The checked-in entries. */
export function readSnapshot(): Entries {
  return JSON.parse(readFileSync(snapshotFile, 'utf8'));
}

/** What programs rely on. An entry's wording follows the product. */
function fixedPart({ token, id, phase, severity }: Entries[number]): unknown {
  return { token, id, phase, severity };
}

/** How the registry breaks its promises: an entry changed or gone, an id or a name used twice. */
export function breaches(snapshot: Entries, registry: Entries): string[] {
  const altered = snapshot.flatMap((entry) => {
    const current = registry.find(({ token }) => token === entry.token);
    if (current && isDeepStrictEqual(fixedPart(current), fixedPart(entry))) return [];
    const what = current === undefined ? 'is gone' : 'has changed';
    return [`${entry.token} ${what}, but the registry is append-only; restore it`];
  });
  const repeated = registry.flatMap((entry) => {
    const first = registry.find(({ id, token }) => id === entry.id || token === entry.token);
    if (first === entry) return [];
    return [`${entry.token} repeats the id or name of ${first?.token}; give it its own`];
  });
  return [...altered, ...repeated];
}

/** The registry's entries that the snapshot does not have yet. */
export function unrecorded(snapshot: Entries, registry: Entries): string[] {
  return registry
    .filter((entry) => !snapshot.some(({ token }) => token === entry.token))
    .map(({ token }) => `${token} is not in the snapshot; run \`npm run reference\``);
}
