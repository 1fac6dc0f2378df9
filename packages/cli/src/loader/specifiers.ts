/** The package that a bare specifier names: `@hsdk/graph` for `@hsdk/graph/params`. */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** Whether a specifier names a package whose classes and registries a program must have once. */
export function isCore(specifier: string): boolean {
  return /^@hsdk\/(diagnostics|tensor|graph|compile|runtime)(\/|$)/.test(specifier);
}
