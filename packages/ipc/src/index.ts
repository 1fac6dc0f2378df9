export type { IpcTopic } from './list.ts';
export { listIpcTopics } from './list.ts';
export { sharedMemoryProblem } from './memory/setting.ts';
export type { IpcOptions } from './spec.ts';
export { ipc } from './spec.ts';
