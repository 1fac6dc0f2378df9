// Joins the modules that `tsc` has just written to ./dist into a few files, since Node takes about
// half a millisecond to load each. Entry points are overwritten in place, so a package that only
// `tsc` has built works as well, and merely starts later.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { build } from 'rolldown';

/** A path that a module takes from its own place, as in `new URL('./worker.js', import.meta.url)`. */
const OWN_PATH = /(?<=['`])\.\.?\/[\w./-]*(?=(\$\{\w+\})?['`], import\.meta\.url)/g;
const MARKED_FOLDER = /<dist\/([^>]*)>/g;

/** @param {string} path */
const withinDist = (path) => relative('dist', path).replaceAll(sep, '/');

/**
 * @param {unknown} target A value of `exports` or `imports`.
 * @returns {string[]}
 */
function modulesIn(target) {
  if (typeof target !== 'string') return Object.values(target ?? {}).flatMap(modulesIn);
  return target.endsWith('.js') ? [target] : [];
}

/** @type {import('rolldown').Plugin} */
const emitted = {
  name: 'emitted',
  load(id) {
    if (!isAbsolute(id)) return null;
    const code = readFileSync(id, 'utf8').replace(OWN_PATH, (path) => {
      const target = resolve(dirname(id), path);
      // Messages quote such code too.
      if (!existsSync(target)) return path;
      // A module that is loaded by its URL must share its chunks with the rest, or it gets copies.
      const chunk = { id: target, fileName: withinDist(target) };
      if (path.endsWith('.js')) this.emitFile({ type: 'chunk', ...chunk });
      return `<dist/${withinDist(dirname(id))}>${path}`;
    });
    return { code, map: readFileSync(`${id}.map`, 'utf8') };
  },
  renderChunk(code, { fileName }) {
    const wayTo = (/** @type {string} */ folder) =>
      posix.join(posix.relative(posix.dirname(`/${fileName}`), `/${folder}`), './');
    return { code: code.replace(MARKED_FOLDER, (_, folder) => wayTo(folder)), map: null };
  },
};

const { exports, imports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = modulesIn([exports, imports]).map((path) => [withinDist(path).slice(0, -3), path]);

/**
 * Names the chunk of a module that the main entry uses. What a `#` module uses too stays apart:
 * the main entry imports that module, and a cycle would let either run first.
 * @param {string} id
 * @param {import('rolldown').ChunkingContext} context
 */
function chunkOf(id, context) {
  const isUsedBy = (/** @type {unknown} */ target) => {
    const reached = new Set(modulesIn(target).map((path) => resolve(path)));
    for (const module of reached) {
      for (const next of context.getModuleInfo(module)?.importedIds ?? []) reached.add(next);
    }
    return reached.has(id);
  };
  if (!isUsedBy(exports['.'])) return null;
  return isUsedBy(imports) ? 'base' : 'main';
}

/** @type {(name: string) => import('rolldown').CodeSplittingGroup} */
const group = (name) => ({
  debugName: name,
  name: (id, context) => (chunkOf(id, context) === name ? name : null),
});
// With --whole the main entry's code stays in one file, for a package whose every use loads it.
const groups = process.argv.includes('--whole') ? ['base', 'main'].map(group) : [];
rmSync('dist/chunks', { recursive: true, force: true });
await build({
  input: Object.fromEntries(entries),
  // Other packages, and `#` names, whose conditions are for the user's platform to decide.
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  platform: 'neutral',
  plugins: [emitted],
  preserveEntrySignatures: 'strict',
  treeshake: false,
  output: {
    dir: 'dist',
    chunkFileNames: 'chunks/[name].js',
    codeSplitting: { groups },
    // A plan holds the names of its operators' classes.
    keepNames: true,
    minify: false,
    minifyInternalExports: false,
    comments: { jsdoc: false },
    sourcemap: true,
    sourcemapExcludeSources: true,
  },
});
