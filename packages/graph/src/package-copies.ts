import { createLogger, RuntimeError } from '@hsdk/diagnostics';

/** A value that all copies of this package in the program share. The first copy gives it. */
export function sharedByCopies<T>(name: string, initial: T): T {
  const realm = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`@hsdk/graph ${name}`);
  realm[key] ??= initial;
  return realm[key] as T;
}

/** Where each copy was loaded from. */
const copies = sharedByCopies<string[]>('copies', []);

/** What to add to a refusal that a mix of copies may have caused; empty when there is one copy. */
export function copiesHint(): string {
  if (copies.length < 2) return '';
  return ` (this program holds ${copies.length} copies of @hsdk/graph, whose classes cannot be mixed: ${copies.join(' and ')}; align the versions that \`npm ls @hsdk/graph\` shows, and run \`npm dedupe\`)`;
}

/** Notes this copy, and warns if it is not the first. */
export function registerCopy(): void {
  // A bundle that is a plain script has no URL.
  const folder = String(import.meta.url).replace(/(.*)\/(?:dist|src)\/.*/, '$1');
  if (copies.push(folder) === 1) return;
  const options = { token: 'GRAPH_PACKAGE_DUPLICATED' } as const;
  const { message } = new RuntimeError('Incompatible', `loaded again${copiesHint()}`, options);
  createLogger({}).warn(message);
}
