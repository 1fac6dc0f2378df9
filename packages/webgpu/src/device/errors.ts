import { RuntimeError, type Token } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';

/** Fails the run, with a record on one operator or on the run as a whole. */
export type Fail = (error: unknown) => void;

/**
 * Turns WebGPU's errors, which come long after the call at fault, into records on the operator that
 * made the call. Only the first is reported, since the rest follow from it.
 */
export class DeviceErrors {
  /** Whether what the device holds can no longer be trusted. */
  failed = false;
  readonly #device: GPUDevice;
  /** Whoever gave the device work last. A loss comes with no better clue. */
  #latest: Fail;
  /** Resolves when all work so far has been checked for errors. */
  #checked: Promise<void> = Promise.resolve();

  constructor(device: GPUDevice, failRun: Fail) {
    this.#device = device;
    this.#latest = failRun;
    void device.lost.then(({ message }) => this.#lost(message));
    device.addEventListener('uncapturederror', ({ error }) => {
      this.#report(failRun, tokens.GPU_VALIDATION_FAILED, error.message);
    });
  }

  /** Makes calls on the device. If they are invalid, `fail` gets an error with the token. */
  watch<T>(fail: Fail, token: Token, calls: () => T): T {
    const device = this.#device;
    this.#latest = fail;
    device.pushErrorScope('validation');
    device.pushErrorScope('out-of-memory');
    try {
      return calls();
    } finally {
      // Waiting for the earlier check too makes the first fault the one that is reported.
      const results = [device.popErrorScope(), device.popErrorScope(), this.#checked] as const;
      this.#checked = Promise.all(results).then(
        ([noRoom, invalid]) => {
          if (noRoom) this.#report(fail, 'RUNTIME_RESOURCE_UNAVAILABLE', noRoom.message);
          if (invalid) this.#report(fail, token, invalid.message);
        },
        (error) => this.#lost(String(error)),
      );
    }
  }

  /** Waits for something that fails only with the device, and for the checks of earlier work. */
  async outcomeOf(work: Promise<unknown>): Promise<boolean> {
    const checked = this.#checked;
    const failure = await work.then(() => undefined, String);
    await checked;
    if (failure !== undefined) this.#lost(failure);
    return !this.failed;
  }

  /** Reports nothing more, since the device is about to be destroyed on purpose. */
  close(): void {
    this.failed = true;
  }

  #lost(reason: string): void {
    this.#report(this.#latest, tokens.GPU_DEVICE_LOST, `the GPU was lost: ${reason}`);
  }

  #report(fail: Fail, token: Token, message: string): void {
    if (this.failed) return;
    this.failed = true;
    fail(new RuntimeError('Failure', message.trim(), { token }));
  }
}
