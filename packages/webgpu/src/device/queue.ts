import type { Token } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';
import type { Fail, Faults } from './faults.ts';

/**
 * The work of one thread's operators, in the order given. A submit and its error scopes cost more
 * than a small kernel, so commands that are known to be valid gather in one encoder, which goes out
 * before any other call on the device.
 */
export class Queue {
  /** Whether commands may wait in the shared encoder. */
  gathers = true;
  readonly #device: GPUDevice;
  readonly #faults: Faults;
  #gathered: { readonly encoder: GPUCommandEncoder; fail: Fail } | undefined;
  #settling: Promise<void> | undefined;

  constructor(device: GPUDevice, faults: Faults) {
    this.#device = device;
    this.#faults = faults;
  }

  get limits(): GPUSupportedLimits {
    return this.#device.limits;
  }

  /** Makes calls on the device, after all earlier work. If they are invalid, `fail` hears of it. */
  use<T>(fail: Fail, token: Token, calls: (device: GPUDevice) => T): T {
    this.flush();
    return this.#faults.watch(fail, token, () => calls(this.#device));
  }

  /** The shared encoder. If it turns out invalid, the last `fail` that was given hears of it. */
  gather(fail: Fail): GPUCommandEncoder {
    this.#gathered ??= { encoder: this.#device.createCommandEncoder(), fail };
    this.#gathered.fail = fail;
    return this.#gathered.encoder;
  }

  /** Submits what has gathered. */
  flush(): void {
    if (this.#gathered === undefined) return;
    const { encoder, fail } = this.#gathered;
    this.#gathered = undefined;
    this.use(fail, tokens.GPU_VALIDATION_FAILED, ({ queue }) => queue.submit([encoder.finish()]));
  }

  /** Resolves when the work so far is done. The operators that run in one go share one wait. */
  settled(): Promise<void> {
    this.#settling ??= Promise.resolve().then(async () => {
      this.#settling = undefined;
      this.flush();
      await this.#faults.outcomeOf(this.#device.queue.onSubmittedWorkDone());
    });
    return this.#settling;
  }
}
