import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folder } from './hsdk.ts';

const packages = fileURLToPath(new URL('../..', import.meta.url));

/** Makes a second copy of a package, which shares the dependencies of the first but for `without`. */
export function copyPackage(name: string, to: string, without?: string): string {
  const [from, copy] = [join(packages, name), join(folder, to)];
  for (const part of readdirSync(from).filter((it) =>
    /^(bin|dist|template|package.json)$/.test(it),
  )) {
    cpSync(join(from, part), join(copy, part), { recursive: true });
  }
  const modules = join(from, 'node_modules');
  const scoped = readdirSync(join(modules, '@hsdk')).map((it) => `@hsdk/${it}`);
  for (const dependency of [...readdirSync(modules), ...scoped]) {
    if (dependency === '@hsdk' || dependency === without) continue;
    const link = join(copy, 'node_modules', dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(modules, dependency)), link);
  }
  return copy;
}
