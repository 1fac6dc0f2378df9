import type { TransportSpec } from '@hsdk/runtime';

/** Options of {@link ipc}. */
export interface IpcOptions {
  /** The folder in which the user's private folder of sockets is; `HSDK_IPC_DIR` or `/tmp` unless given. */
  readonly directory?: string;
  /** False to send large tensors through the socket too; `HSDK_IPC_SHARED_MEMORY=0` does the same. */
  readonly sharedMemory?: boolean;
}

/** Carries `ipc://name` topics over Unix sockets and shared memory. List it in the option `transports`. */
export function ipc(options: IpcOptions = {}): TransportSpec {
  return { scheme: 'ipc', url: new URL('./transport.js', import.meta.url).href, options };
}
