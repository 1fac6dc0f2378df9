// Builds the page into dist/assets, with the licences of the libraries that go into it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: ['src/page/main.tsx', 'src/page/style/page.css', 'src/page/index.html'],
  entryNames: '[name]',
  outdir: 'dist/assets',
  loader: { '.html': 'copy' },
  format: 'esm',
  target: 'es2022',
  bundle: true,
  minify: true,
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const licences = [...new Set(folders)].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
});
writeFileSync('dist/assets/LICENSES.txt', licences.join('\n\n'));
