import { build } from 'esbuild';

/**
 * Node says neither in which file a module's syntax is wrong, nor where. This reads the pipeline and
 * what it imports by path, and throws the first such fault with its place.
 */
export async function throwSyntaxError(file: string): Promise<void> {
  await build({
    entryPoints: [file],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
}
