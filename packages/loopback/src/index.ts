export type { RequestHead } from './guard.ts';
export { hasAddress, refusalOf, safetyHeaders } from './guard.ts';
