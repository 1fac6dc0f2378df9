export { ask, findRuns } from './client.ts';
export type { Answer, ParamState, Request, RunInfo } from './protocol.ts';
export type { ParamServer } from './server.ts';
export { serveParams } from './server.ts';
