// `@hsdk/graph/params`: parameter files. It stands apart so that plain graphs load no YAML parser.
export type { ParseParamsOptions } from './parse.ts';
export { parseParams } from './parse.ts';
