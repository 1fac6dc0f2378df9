import { RuntimeError, type Token, tokenInfo } from '@hsdk/diagnostics';

/** Loads the function by which an add-on is opened: its module's default export. */
export async function importOpener<Open>(url: string | URL): Promise<Open> {
  const { default: open } = await import(/* @vite-ignore */ String(url));
  if (typeof open !== 'function') throw new TypeError('its default export is no function');
  return open;
}

/** The token that an add-on gave its failure. A warning's would let the run go on without it. */
export function ownToken(error: unknown): Token | undefined {
  const token = error instanceof RuntimeError ? error.token : undefined;
  return token && tokenInfo(token).severity === 'error' ? token : undefined;
}
