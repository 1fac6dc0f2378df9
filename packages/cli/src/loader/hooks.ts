// Module hooks, which Node runs on a thread of their own.
import { readFileSync } from 'node:fs';
import type { ResolveFnOutput, ResolveHook, ResolveHookContext } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isCore } from './specifiers.ts';

type Next = Parameters<ResolveHook>[2];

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

/** The core is always the command's own copy. An add-on is the nearest one, wherever that is. */
async function resolveHsdk(
  specifier: string,
  context: ResolveHookContext,
  next: Next,
): Promise<ResolveFnOutput> {
  const project = pathToFileURL('package.json').href;
  const own = import.meta.url;
  const places = isCore(specifier) ? [own] : [context.parentURL, project, own];
  const failures: unknown[] = [];
  for (const parentURL of places) {
    try {
      return await next(specifier, { ...context, parentURL });
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier.startsWith('@hsdk/')) return resolveHsdk(specifier, { ...context }, next);
  const found = await next(specifier, context);
  return isUsersModule(found) ? { ...found, format: 'module' } : found;
};
