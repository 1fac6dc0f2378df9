import type { TransportSpec } from '@hsdk/runtime';

/** Options of {@link ipc}. */
export interface IpcOptions {
  /** The folder in which the user's private folder of sockets is; `HSDK_IPC_DIR` or `/tmp` unless given. */
  readonly directory?: string;
}

/** Carries `ipc://name` topics over Unix sockets. List it in the option `transports`. */
export function ipc(options: IpcOptions = {}): TransportSpec {
  return { scheme: 'ipc', url: new URL('./transport.js', import.meta.url).href, options };
}
