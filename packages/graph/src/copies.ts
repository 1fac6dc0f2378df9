import { createLogger, RuntimeError } from '@hsdk/diagnostics';

const key = Symbol.for('@hsdk/graph copies');
const realm = globalThis as { [key]?: string[] };
realm[key] ??= [];
/** Where each copy of this package in the program was loaded from. All copies share the list. */
const copies = realm[key];

/** What to add to a refusal that a mix of copies may have caused; empty when there is one copy. */
export function copiesHint(): string {
  if (copies.length < 2) return '';
  return ` (this program holds ${copies.length} copies of @hsdk/graph, whose classes cannot be mixed: ${copies.join(' and ')}; run \`npm dedupe\`)`;
}

/** Notes this copy, and warns if it is not the first: a port from another copy would go unseen. */
export function noteCopy(): void {
  // A bundle that is a plain script has no URL.
  if (copies.push(String(import.meta.url).replace(/(.*)\/(?:dist|src)\/.*/, '$1')) === 1) return;
  const options = { token: 'GRAPH_PACKAGE_DUPLICATED' } as const;
  const { message } = new RuntimeError('Incompatible', `loaded again${copiesHint()}`, options);
  createLogger({}).warn(message);
}
