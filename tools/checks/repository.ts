import { fileURLToPath } from 'node:url';

/** The absolute path of the repository. */
export const repositoryRoot: string = fileURLToPath(new URL('../..', import.meta.url));
