import { RuntimeError } from './runtime-error.ts';
import type { Phase, TokenEntry } from './tokens/entry.ts';
import { type AddOnToken, findToken, registerTokens, type TokenInfo } from './tokens/registry.ts';

/** One token, as an add-on gives it to {@link defineTokens}. */
export interface TokenDefinition extends Omit<TokenEntry, 'id'> {
  /** `'run'` unless given. */
  readonly phase?: Phase;
  /** Only for `@hsdk/` packages. Any other token's id is made from its name. */
  readonly id?: number;
}

/** The ids below this one are hsdk's. */
const FIRST_FREE_ID = 10_000;

/** The 32-bit FNV-1a hash of the name, brought into the range of the free ids. */
function idOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return FIRST_FREE_ID + ((hash >>> 0) % (2 ** 31 - FIRST_FREE_ID));
}

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';

function problemOf(info: TokenInfo, givenId: number | undefined): string | undefined {
  if (!/^[A-Z][A-Z\d_]{0,99}$/.test(info.token))
    return 'write its name in at most 100 capitals, digits and _, as in LIDAR_SCAN_EMPTY';
  if (!['warning', 'error'].includes(info.severity)) return "give a severity, 'warning' or 'error'";
  if (!['compose', 'compile', 'run'].includes(info.phase))
    return "its phase must be 'compose', 'compile' or 'run'";
  if (!isText(info.meaning) || !isText(info.remedy)) return 'give a meaning and a remedy';
  if (givenId !== undefined && !info.addOn?.startsWith('@hsdk/'))
    return 'leave out its id, which is made from its name';
  return undefined;
}

function clashOf(info: TokenInfo, siblings: readonly TokenInfo[]): string | undefined {
  const other =
    findToken(info.token) ?? findToken(info.id) ?? siblings.find(({ id }) => id === info.id);
  // A second copy of an add-on defines the same tokens again.
  if (other === undefined || (other.token === info.token && other.addOn === info.addOn)) return;
  const taken = other.token === info.token ? 'that name' : `its id, ${info.id}, for ${other.token}`;
  return `${other.addOn ?? 'hsdk'} already uses ${taken}; rename it, with a prefix of your own`;
}

/**
 * Registers an add-on's tokens, and gives their names for use in errors and records. It throws, and
 * registers none, if one is malformed or another package has its name or id.
 *
 * @param addOn The name of the package that defines them.
 */
export function defineTokens<Name extends string>(
  addOn: string,
  definitions: Readonly<Record<Name, TokenDefinition>>,
): { readonly [N in Name]: AddOnToken<N> } {
  if (!isText(addOn) || typeof definitions !== 'object' || definitions === null) {
    const message = "defineTokens() takes a package's name and an object of tokens by name";
    throw new RuntimeError('InvalidArgument', message);
  }
  const entries: TokenInfo[] = [];
  for (const [name, definition] of Object.entries<TokenDefinition>(definitions)) {
    const { phase = 'run', id, severity, meaning, remedy } = { ...definition };
    const token = name as AddOnToken;
    const info = { token, phase, id: id ?? idOf(name), severity, meaning, remedy, addOn };
    const problem = problemOf(info, id);
    const reason = problem ?? clashOf(info, entries);
    if (reason !== undefined) {
      const code = problem ? 'InvalidArgument' : 'DuplicateName';
      throw new RuntimeError(code, `${addOn} cannot define the token ${name}: ${reason}`);
    }
    entries.push(info);
  }
  registerTokens(entries);
  return Object.freeze(Object.fromEntries(entries.map(({ token }) => [token, token]))) as never;
}
