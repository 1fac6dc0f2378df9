import type { Device, MemoryKind } from '@hsdk/tensor';

/** Names a device for a run. Each thread that has a port in device memory opens its own. */
export interface DeviceSpec {
  /** The absolute URL of a module whose default export is an `OpenDevice`. */
  readonly url: string | URL;
  /** Plain data, which the driver gets as `context.options`. */
  readonly options?: unknown;
}

/** Opens one thread's driver. No operator's hook runs until it has returned or resolved. */
export type OpenDevice<Options = unknown> = (
  context: DeviceContext<Options>,
) => DeviceDriver | Promise<DeviceDriver>;

/** What a driver is given by its run. */
export interface DeviceContext<Options = unknown> {
  /** The options in the device's spec. */
  readonly options: Options;
  /** Fails the run for a fault that is no operator's. A `RuntimeError`'s token names the record. */
  fail(error: unknown): void;
}

/** An open device, which the operators of one thread share. */
export interface DeviceDriver {
  /** The kind of tensor memory that it provides. */
  readonly memory: MemoryKind;
  /** The device as one operator uses it. `fail` fails the run with a record on that operator. */
  attach(fail: (error: unknown) => void): Device;
  /** Called last, however the run ended, once all work has settled and the pools are freed. */
  close(): void | Promise<void>;
}
