import { findToken, RuntimeError, type Token } from '@hsdk/diagnostics';

/** Imports the default export of an observer, device or transport module. */
export async function importDefaultFunction<Open>(url: string | URL): Promise<Open> {
  const { default: open } = await import(/* @vite-ignore */ String(url));
  if (typeof open !== 'function') throw new TypeError('its default export is no function');
  return open;
}

/** The token that an add-on put on its error. A warning's is ignored, since the run must fail. */
export function errorTokenOf(error: unknown): Token | undefined {
  const token = error instanceof RuntimeError ? error.token : undefined;
  return findToken(token)?.severity === 'error' ? token : undefined;
}
