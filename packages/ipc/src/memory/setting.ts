import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import type { IpcOptions } from '../spec.ts';
import { loadMapper } from './mapper.ts';

/** Reads the option, or else its variable. */
export function wantsSharedMemory({ sharedMemory }: IpcOptions): boolean {
  if (typeof sharedMemory === 'boolean') return sharedMemory;
  const variable = process.env.HSDK_IPC_SHARED_MEMORY || '1';
  if (sharedMemory === undefined && ['0', '1'].includes(variable)) return variable === '1';
  const message =
    sharedMemory === undefined
      ? `HSDK_IPC_SHARED_MEMORY must be 0 or 1, not ${describeValue(variable)}`
      : `sharedMemory must be true or false, not ${describeValue(sharedMemory)}`;
  throw new RuntimeError('InvalidArgument', message);
}

/**
 * Why large tensors would go through the socket on this host; undefined if they can be shared.
 * @internal
 */
export function sharedMemoryProblem(options: IpcOptions = {}): string | undefined {
  const mapper = wantsSharedMemory(options) ? loadMapper() : 'it is turned off';
  return typeof mapper === 'string' ? mapper : undefined;
}
