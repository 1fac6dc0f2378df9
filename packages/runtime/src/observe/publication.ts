import type { PlannedOutput } from '@hsdk/compile';
import type { Cell } from '@hsdk/graph/backend';
import { TensorHandle, TensorOrigin, type TensorSlot } from '@hsdk/tensor';
import type { Publication } from './observer.ts';

/** The record that observers are given of each sample on one output. */
export class PublicationRecord implements Publication {
  readonly output: number;
  value: unknown = undefined;
  // Fields and not getters, since a double that is returned from a call is boxed.
  captureTime = Number.NaN;
  sequence = Number.NaN;
  /** Edges are given a tensor as its slot, and observers as a handle that ends with the call. */
  private readonly tensor: TensorHandle | undefined;

  constructor({ id, path, payload }: PlannedOutput) {
    this.output = id;
    const isTensor = payload.kind === 'tensor';
    this.tensor = isTensor
      ? new TensorHandle('borrowed', new TensorOrigin(path, 0), null)
      : undefined;
  }

  fill(sample: Cell): void {
    const { tensor } = this;
    if (tensor) tensor.slot = sample.value as TensorSlot;
    this.value = tensor ?? sample.value;
    this.captureTime = sample.time;
    this.sequence = sample.sequence;
  }

  clear(): void {
    this.value = undefined;
    if (this.tensor) this.tensor.slot = null;
  }
}
