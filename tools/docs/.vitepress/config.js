import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { sidebarOf } from '../src/contents.js';
import { documentedEntryPoints } from '../src/entry-points.js';
import { pagesFolder, root, siteFolder } from '../src/repository.js';
import { searchOptions } from './search.js';

/**
 * Keeps Vue from reading `{{ … }}` in a page as an expression.
 * @param {import('vitepress').MarkdownRenderer} md
 */
function keepBraces({ renderer: { rules } }) {
  for (const name of ['text', 'code_inline']) {
    const render = rules[name];
    if (render) rules[name] = (...args) => render(...args).replaceAll('{{', '&#123;&#123;');
  }
}

const apiSidebar = {
  text: 'API',
  link: '/api',
  items: documentedEntryPoints().map(({ name, route }) => ({ text: name, link: `/${route}` })),
};

export default defineConfig({
  title: 'hsdk',
  description: 'A TypeScript SDK for real-time sensor pipelines',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  srcDir: pagesFolder,
  outDir: siteFolder,
  cacheDir: 'dist/cache',
  // bin/check.js follows every link of the built site, and its anchor too.
  ignoreDeadLinks: true,
  // A page must read as it does on GitHub.
  markdown: { anchor: { slugify: slug }, attrs: { disable: true }, config: keepBraces },
  vite: { build: { chunkSizeWarningLimit: 4000 } },
  themeConfig: {
    nav: [
      { text: 'Contents', link: '/' },
      { text: 'API', link: '/api', activeMatch: '^/api' },
      { text: 'Examples', link: '/examples/', activeMatch: '^/examples' },
    ],
    sidebar: { '/api': [apiSidebar], '/': sidebarOf(root) },
    outline: [2, 3],
    search: { provider: 'local', options: searchOptions },
  },
});
