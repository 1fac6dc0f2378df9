import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { pagesNamedIn, relativeLink } from '../manual.js';

/** @typedef {import('@arethetypeswrong/core').Package} Package */

/**
 * @param {Package} contents
 * @returns {string[]} What should be in it and is not.
 */
function missingFiles(contents) {
  const folder = `/node_modules/${contents.packageName}`;
  const files = contents.listFiles(folder);
  const mapOf = (/** @type {string} */ file) => {
    const name = /sourceMappingURL=(\S+)\s*$/.exec(contents.readFile(file))?.[1];
    return name === undefined ? [] : [posix.join(posix.dirname(file), name)];
  };
  const maps = files.filter((file) => /\.(js|d\.ts)$/.test(file)).flatMap(mapOf);
  const sourcesOf = (/** @type {string} */ map) =>
    JSON.parse(contents.readFile(map)).sources.map((/** @type {string} */ source) =>
      posix.join(posix.dirname(map), source),
    );
  const wanted = [
    `${folder}/README.md`,
    `${folder}/LICENSE`,
    ...maps,
    ...files.filter((file) => file.endsWith('.map')).flatMap(sourcesOf),
  ];
  const missing = wanted
    .filter((file) => !contents.fileExists(file))
    .map((file) => `${posix.relative(folder, file)} is missing`);
  const isMapped = maps.some((map) => map.endsWith('.js.map'));
  return isMapped ? missing : [...missing, 'no module has a source map'];
}

/**
 * @param {Package} contents
 * @returns {string[]} The pages that its README names and it lacks, and links that lead nowhere.
 */
function brokenReferences(contents) {
  const folder = `/node_modules/${contents.packageName}`;
  const readme = contents.tryReadFile(`${folder}/README.md`) ?? '';
  const linksIn = (/** @type {string} */ text) =>
    [...text.matchAll(relativeLink)].map((it) => it[2]);
  const targets = contents
    .listFiles(`${folder}/docs/reference/`)
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => linksIn(contents.readFile(file)));
  return [
    ...linksIn(readme).map((target) => `README.md links to ${target}, which npm cannot show`),
    ...[...pagesNamedIn(readme), ...targets]
      .filter((name) => !contents.fileExists(posix.join(folder, 'docs/reference', name)))
      .map((name) => `docs/reference/${name} is referred to and missing`),
  ];
}

/**
 * The packages are ES modules with `exports`, so neither `require` nor Node 10 is promised types.
 * @param {Package} contents
 */
async function typeProblems(contents) {
  const analysis = await checkPackage(contents);
  if (!analysis.types) return ['it has no types'];
  return analysis.problems
    .filter((it) => !('resolutionKind' in it) || /^(node16-esm|bundler)$/.test(it.resolutionKind))
    .filter((it) => !('resolutionOption' in it) || it.resolutionOption !== 'node10')
    .map((problem) => `are-the-types-wrong: ${JSON.stringify(problem)}`);
}

/**
 * Throws unless a tarball has a README that stands alone, a licence, types and source maps, and
 * passes both linters.
 * @param {string} path
 */
export async function checkTarball(path) {
  const bytes = new Uint8Array(readFileSync(path));
  const contents = createPackageFromTarballData(bytes);
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  const problems = [
    ...missingFiles(contents),
    ...brokenReferences(contents),
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`),
    ...(await typeProblems(contents)),
  ];
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
