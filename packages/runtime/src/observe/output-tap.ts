import { OK, type Result } from '@hsdk/diagnostics';
import type { Time } from '@hsdk/graph';
import type { OutputBinding } from '@hsdk/graph/backend';
import { TensorHandle, TensorOrigin, type TensorSlot } from '@hsdk/tensor';
import type { Edge } from '../edges/edge.ts';
import { peekError } from '../kernel/must-check.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import type { Audience } from './audience.ts';
import type { Publication } from './observer.ts';

/**
 * Watches one output from both sides: as an edge that always has room it sees what is published,
 * and as the port's binding it sees what is refused.
 */
export class OutputTap implements Publication, Edge, OutputBinding {
  readonly output: number;
  value: unknown = undefined;
  // Fields and not getters, since a double that is returned from a call is boxed.
  captureTime = Number.NaN;
  sequence = 0;
  /** Edges are given a tensor as its slot, and observers as a handle that ends with the call. */
  private readonly tensor: TensorHandle | undefined;

  constructor(
    private readonly port: OutputPort,
    private readonly audience: Audience,
  ) {
    const { id, path, payload } = port.plan;
    this.output = id;
    if (payload.kind === 'tensor') {
      this.tensor = new TensorHandle('borrowed', new TensorOrigin(path, 0), null);
    }
  }

  emit(value: unknown, captureTime: Time | undefined): Result {
    const result = this.port.emit(value, captureTime);
    if (result !== OK) this.audience.tell('refused', this.output, peekError(result).code);
    return result;
  }

  allocateTensor(shape: readonly number[] | undefined): Result<unknown> {
    return this.port.allocateTensor(shape);
  }

  accept(value: unknown): void {
    const { tensor } = this;
    if (tensor) tensor.slot = value as TensorSlot;
    this.value = tensor ?? value;
    this.captureTime = this.port.time;
    this.sequence = this.port.emitted;
    this.audience.published(this);
    this.value = undefined;
    if (tensor) tensor.slot = null;
  }

  hasRoom(): boolean {
    return true;
  }

  canAccept(): boolean {
    return true;
  }

  holds(): boolean {
    return false;
  }

  awaitRoom(): void {}

  close(): void {}
}
