import { boundaryTokens } from './boundaries.ts';
import { compileTokens } from './compile.ts';
import { composeTokens } from './compose.ts';
import { contractTokens } from './contract.ts';
import type { Phase, TokenEntry } from './entry.ts';
import { operatorTokens } from './operators.ts';
import { sessionTokens } from './session.ts';

const coreTokens = {
  compose: composeTokens,
  compile: { ...compileTokens, ...contractTokens },
  run: { ...operatorTokens, ...sessionTokens, ...boundaryTokens },
};

/** A token that `defineTokens` gave. During a run it is a plain string: its name. */
export type AddOnToken<Name extends string = string> = Name & {
  /** For the type checker only; never present. */
  readonly isAddOnToken: true;
};

/** The name of one distinct cause of a refusal, failure or warning. */
export type Token = { [P in Phase]: keyof (typeof coreTokens)[P] }[Phase] | AddOnToken;

/** A registry entry, with its name and phase. */
export interface TokenInfo extends TokenEntry {
  /** The token's name. */
  readonly token: Token;
  /** When it arises: while a graph is composed, compiled or run. */
  readonly phase: Phase;
  /** The package that defines it; absent for the core's own. */
  readonly addOn?: string;
}

// An add-on may bring its own copy of this package, so all copies in a thread share one list.
const realm = globalThis as Record<symbol, TokenInfo[] | undefined>;
const key = Symbol.for('@hsdk/diagnostics tokens');
const registered = realm[key] ?? [];
realm[key] = registered;

/** The tokens of the core and of every add-on that is loaded, in order of id. */
export const tokens: readonly TokenInfo[] = registered;

/** The entry with this name or id, or `undefined` if nothing that is loaded defines one. */
export function findToken(nameOrId: unknown): TokenInfo | undefined {
  return registered.find(({ token, id }) => token === nameOrId || id === nameOrId);
}

/** Whether a text is the name of a registered token. */
export function isToken(text: unknown): text is Token {
  return typeof text === 'string' && findToken(text) !== undefined;
}

/** Looks a token up. Throws if it is unknown, as an add-on's is until that is imported. */
export function tokenInfo(token: string): TokenInfo {
  const info = findToken(String(token));
  if (info !== undefined) return info;
  throw new RangeError(
    `${token} is not a registered token; import the package that defines it, or test unknown text with isToken()`,
  );
}

/**
 * Adds entries to the registry. One whose name is there already is left out.
 * @internal
 */
export function registerTokens(entries: readonly TokenInfo[]): void {
  const known = new Set(registered.map(({ token }) => token));
  for (const entry of entries) if (!known.has(entry.token)) registered.push(Object.freeze(entry));
  registered.sort((a, b) => a.id - b.id);
}

registerTokens(
  Object.entries(coreTokens).flatMap(([phase, table]) =>
    Object.entries<TokenEntry>(table).map(
      ([token, entry]) => ({ token, phase, ...entry }) as TokenInfo,
    ),
  ),
);
