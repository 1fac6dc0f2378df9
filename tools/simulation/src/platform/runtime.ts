// The runtime's modules as `tsc` wrote them. Its bundle holds the same code, but exports neither a
// worker's side nor the rings, in which the tests plant faults.

export { Secrets } from '../../../../packages/runtime/dist/lifecycle/secrets.js';
export { runAsync } from '../../../../packages/runtime/dist/session/run.js';
export { loadThreadSupport } from '../../../../packages/runtime/dist/session/workers/create-operators.js';
export type {
  Call,
  WorkerConfig,
} from '../../../../packages/runtime/dist/session/workers/protocol.js';
export { WorkerPartition } from '../../../../packages/runtime/dist/session/workers/worker-partition.js';
export {
  type SlotBatch,
  withSlots,
} from '../../../../packages/runtime/dist/threads/shared-memory.js';
export { platform } from '../../../../packages/runtime/dist/time/platform/node/platform.js';
export type {
  Alarm,
  Thread,
  ThreadOptions,
  Threads,
} from '../../../../packages/runtime/dist/time/platform/platform.js';
