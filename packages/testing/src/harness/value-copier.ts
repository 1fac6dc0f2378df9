import type { ExecutionContext, Outcome } from '@hsdk/graph';
import { bytesOf, createTensor, isTensor } from '@hsdk/tensor';

/** Turns the values of one activation into values on the host that outlast it. */
export class ValueCopier {
  readonly #downloads: Promise<boolean>[] = [];

  constructor(private readonly ctx: ExecutionContext) {}

  readonly copy = (data: unknown): unknown => {
    if (!isTensor(data)) return data;
    if (data.memory === 'host') return data.clone();
    const onHost = createTensor(data.dtype, data.shape);
    this.#downloads.push(this.ctx.device.read(data.deviceBuffer, bytesOf(onHost.data)));
    return onHost;
  };

  /** Goes on once every copy has its bytes, which is at once unless a device held them. */
  whenCopied(next: () => Outcome): Outcome {
    return this.#downloads.length === 0 ? next() : Promise.all(this.#downloads).then(next);
  }
}
