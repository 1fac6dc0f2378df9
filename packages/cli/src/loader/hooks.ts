// One module hook, in the two forms that Node has had for them.
import { readFileSync } from 'node:fs';
import type { ResolveFnOutput, ResolveHook, ResolveHookContext } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isCore } from './specifiers.ts';

const siblings = new URL('../../../', import.meta.url);

const moduleSyntax = /(^|[;}/])[ \t\uFEFF]*(import\s*[\w{*'"]|export\s*[\w{*])/m;

/**
 * Without `"type": "module"`, tsx would turn the user's file into CommonJS, which has no top-level
 * await, hides the default export, and gets a second copy of every package that it requires.
 */
function isUsersModule({ url, format }: ResolveFnOutput): boolean {
  if (format === 'module' || !url.startsWith('file:') || url.includes('/node_modules/')) {
    return false;
  }
  const file = new URL(url);
  if (!/\.[jt]sx?$/.test(file.pathname)) return false;
  const source = readFileSync(file, 'utf8');
  return moduleSyntax.test(source) || !/\b(require|exports)\b/.test(source);
}

function withFormat(found: ResolveFnOutput): ResolveFnOutput {
  return isUsersModule(found) ? { ...found, format: 'module' } : found;
}

/** The core is always the command's own copy. An add-on is the nearest one, wherever that is. */
function placesToLook(specifier: string, context: ResolveHookContext): ResolveHookContext[] {
  const project = pathToFileURL('package.json').href;
  const own = import.meta.url;
  // In a checkout, the command has no link to most add-ons. A package can import its own name.
  const sibling = new URL(`${specifier.split('/')[1]}/package.json`, siblings).href;
  const places = isCore(specifier) ? [own] : [context.parentURL, project, own, sibling];
  return places.map((parentURL) => ({ ...context, parentURL }));
}

/** For `register`, which runs it on a thread of its own. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  if (!specifier.startsWith('@hsdk/')) return withFormat(await next(specifier, context));
  const failures: unknown[] = [];
  for (const place of placesToLook(specifier, context)) {
    try {
      return await next(specifier, place);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
};

/** For `registerHooks`, which runs it on the importer's thread, and for `require` too. */
export function resolveSync(
  specifier: string,
  context: ResolveHookContext,
  next: (specifier: string, context: ResolveHookContext) => ResolveFnOutput,
): ResolveFnOutput {
  if (![...context.conditions].includes('import')) return next(specifier, context);
  if (!specifier.startsWith('@hsdk/')) return withFormat(next(specifier, context));
  const failures: unknown[] = [];
  for (const place of placesToLook(specifier, context)) {
    try {
      return next(specifier, place);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}
