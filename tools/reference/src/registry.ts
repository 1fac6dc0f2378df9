import { readdirSync, readFileSync } from 'node:fs';
import { tokens as loaded, type TokenInfo } from '@hsdk/diagnostics';

const packages = new URL('../../../packages/', import.meta.url);

function hasTokens(name: string): boolean {
  try {
    return readFileSync(new URL(`${name}/src/tokens.ts`, packages), 'utf8').includes(
      'defineTokens(',
    );
  } catch {
    return false;
  }
}

/** The packages that define tokens of their own, without `@hsdk/`. */
export const addOns: readonly string[] = readdirSync(packages).filter(hasTokens);

for (const name of addOns) await import(new URL(`${name}/dist/tokens.js`, packages).href);

/** The tokens of every package in the repository, as built. */
export const tokens: readonly TokenInfo[] = loaded;
