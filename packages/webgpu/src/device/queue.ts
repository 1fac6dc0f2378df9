import type { Token } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';
import type { DeviceErrors, Fail } from './errors.ts';

/**
 * The work of one thread's operators, in the order given. A submit and its error scopes cost more
 * than a small kernel, so commands that are known to be valid are batched in one encoder, which goes out
 * before any other call on the device.
 */
export class Queue {
  /** Whether commands may wait in the shared encoder. */
  isBatching = true;
  readonly #device: GPUDevice;
  readonly #errors: DeviceErrors;
  #batch: { readonly encoder: GPUCommandEncoder; fail: Fail } | undefined;
  #settling: Promise<void> | undefined;

  constructor(device: GPUDevice, errors: DeviceErrors) {
    this.#device = device;
    this.#errors = errors;
  }

  get limits(): GPUSupportedLimits {
    return this.#device.limits;
  }

  /** Makes calls on the device, after all earlier work. If they are invalid, `fail` gets the error. */
  use<T>(fail: Fail, token: Token, calls: (device: GPUDevice) => T): T {
    this.flush();
    return this.#errors.watch(fail, token, () => calls(this.#device));
  }

  /** The shared encoder. If it turns out invalid, the last `fail` that was given gets the error. */
  batchEncoder(fail: Fail): GPUCommandEncoder {
    this.#batch ??= { encoder: this.#device.createCommandEncoder(), fail };
    this.#batch.fail = fail;
    return this.#batch.encoder;
  }

  /** Submits the batch. */
  flush(): void {
    if (this.#batch === undefined) return;
    const { encoder, fail } = this.#batch;
    this.#batch = undefined;
    this.use(fail, tokens.GPU_VALIDATION_FAILED, ({ queue }) => queue.submit([encoder.finish()]));
  }

  /** Resolves when the work so far is done. The operators that run in one go share one wait. */
  settled(): Promise<void> {
    this.#settling ??= Promise.resolve().then(async () => {
      this.#settling = undefined;
      this.flush();
      await this.#errors.outcomeOf(this.#device.queue.onSubmittedWorkDone());
    });
    return this.#settling;
  }
}
