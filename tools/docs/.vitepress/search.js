// These functions reach the browser as text, so each must stand alone.

/** @type {import('vitepress').DefaultTheme.LocalSearchOptions} */
export const searchOptions = {
  detailedView: true,
  miniSearch: {
    options: {
      // A token such as RUNTIME_EMIT_UNCHECKED is one word, which is also found by its parts.
      tokenize: (text) => text.split(/[^\p{L}\p{N}_]+/u),
      processTerm: (word) => [...new Set([word, ...word.split('_')])].map((it) => it.toLowerCase()),
    },
    searchOptions: {
      processTerm: (word) => word.toLowerCase(),
      // A short word has too many neighbours: "fires" would find "files".
      fuzzy: (word) => (word.length > 6 ? 1 : false),
      boostDocument: (id) =>
        id.startsWith('/guide/') ? 2 : id.startsWith('/reference/') ? 1.5 : 1,
    },
  },
};
