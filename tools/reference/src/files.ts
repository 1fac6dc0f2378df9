/** The generated reference page. */
export const pageFile: URL = new URL('../../../docs/reference/tokens.md', import.meta.url);

/** Every entry that the registry has ever had. */
export const snapshotFile: URL = new URL('../tokens.snapshot.json', import.meta.url);
