import { formatCount } from '@hsdk/diagnostics';

/** The names of hsdk's own counts that are plural nouns. */
const SINGULARS = new Map([
  ['breaks', 'break'],
  ['disconnects', 'disconnect'],
]);

/** The counts that are above zero, each with its name, as in `8 overflow, 2 unread`. */
export function listCounts(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatCount(count)} ${(count === 1 && SINGULARS.get(name)) || name}`)
    .join(', ');
}
