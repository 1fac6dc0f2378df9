export { checkNotInput, openOutput } from './open-output.ts';
export { openOutputSet } from './open-output-set.ts';
export type { Destination, OutputFile, OutputOptions } from './output.ts';
export { socketFolder } from './socket-folder.ts';
