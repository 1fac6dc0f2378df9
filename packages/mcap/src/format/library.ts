import { createRequire } from 'node:module';

/** Loads a dependency's CommonJS build, which takes a third as long as importing it. */
export const load: NodeJS.Require = createRequire(import.meta.url);

// Every recorded run waits for its writer's thread to load this.
const core: typeof import('@mcap/core') = load('@mcap/core');

export const { MCAP_MAGIC, McapRecordBuilder, McapStreamReader, Opcode } = core;
