import { compileTokens } from './compile.ts';
import { composeTokens } from './compose.ts';
import type { TokenEntry } from './entry.ts';
import { runTokens } from './run.ts';

const tables = { compose: composeTokens, compile: compileTokens, run: runTokens };

/** The phase in which a token arises. */
export type Phase = keyof typeof tables;

/** The name of one distinct cause of a refusal, failure or warning. */
export type Token = { [P in Phase]: keyof (typeof tables)[P] }[Phase];

/** A registry entry, with its name and phase. */
export interface TokenInfo extends TokenEntry {
  /** The token's name. */
  readonly token: Token;
  /** When it arises: while a graph is composed, compiled or run. */
  readonly phase: Phase;
}

/** Every registered token, in order of id. */
export const tokens: readonly TokenInfo[] = Object.freeze(
  Object.entries(tables)
    .flatMap(([phase, table]) =>
      Object.entries<TokenEntry>(table).map(([token, entry]) =>
        Object.freeze({ token, phase, ...entry } as TokenInfo),
      ),
    )
    .sort((a, b) => a.id - b.id),
);

const byName = new Map<unknown, TokenInfo>(tokens.map((info) => [info.token, info]));

/** Whether a text is the name of a registered token. */
export function isToken(text: unknown): text is Token {
  return byName.has(text);
}

/** Looks a token up in the registry. */
export function tokenInfo(token: Token): TokenInfo {
  const info = byName.get(token);
  if (info === undefined) {
    throw new RangeError(`${token} is not a registered token; test unknown text with isToken()`);
  }
  return info;
}
