import { formatCount } from '@hsdk/diagnostics';

/** The counts that are above zero, each with its name, as in `8 overflow, 2 unread`. */
export function listCounts(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatCount(count)} ${name}`)
    .join(', ');
}
