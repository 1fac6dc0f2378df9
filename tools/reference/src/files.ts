/** The generated reference page. */
export const pageFile: URL = new URL('../../../docs/reference/tokens.md', import.meta.url);

/** Every entry that the registry has ever had. `hsdk explain` reads it too. */
export const snapshotFile: URL = new URL('../../../packages/cli/tokens.json', import.meta.url);
