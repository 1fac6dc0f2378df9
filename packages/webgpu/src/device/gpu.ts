import { RuntimeError, type Token } from '@hsdk/diagnostics';
import type { ExecutionContext } from '@hsdk/graph';
import type { Device } from '@hsdk/tensor';
import { tokens } from '../tokens.ts';
import { Usage, wholeWords } from './buffers.ts';
import type { DeviceErrors, Fail } from './errors.ts';
import type { Queue } from './queue.ts';

/** WebGPU's `GPUMapMode.READ`. */
const MAP_READ = 0x1;

/** The GPU as one operator uses it. All operators of a thread share one queue, which orders their work. */
export class Gpu implements Device<GPUBuffer> {
  /** The kind of tensor memory that it provides. */
  readonly memory = 'gpu';
  /** Known by this and not by class, since a command and its project may each have a copy of it. */
  readonly api = 'webgpu';
  readonly #queue: Queue;
  readonly #errors: DeviceErrors;
  readonly #fail: Fail;
  /** Mappable buffers that no read is using. */
  readonly #spare: GPUBuffer[] = [];
  #scratch = new Uint8Array(0);
  #previous: Promise<void> | undefined;

  constructor(queue: Queue, errors: DeviceErrors, fail: Fail) {
    this.#queue = queue;
    this.#errors = errors;
    this.#fail = fail;
  }

  /** Makes synchronous calls on the WebGPU device. An invalid one fails the run at this operator. */
  use<T>(calls: (device: GPUDevice) => T, token?: Token): T {
    // The caller may keep the device and submit by itself, ahead of work that was still in the batch.
    this.#queue.isBatching = false;
    return this.borrow(calls, token);
  }

  /** As `use`, for this package's own calls, which do not keep the device. */
  borrow<T>(calls: (device: GPUDevice) => T, token: Token = tokens.GPU_VALIDATION_FAILED): T {
    return this.#queue.use(this.#fail, token, calls);
  }

  /** Records commands and puts them on the queue. Call it before emitting what they write. */
  submit(record: (encoder: GPUCommandEncoder, device: GPUDevice) => void): void {
    this.use((device) => {
      const encoder = device.createCommandEncoder();
      record(encoder, device);
      device.queue.submit([encoder.finish()]);
    });
  }

  /**
   * As `submit`, for this package's kernels. Commands that are known to be valid, since they were
   * submitted before, may wait to share a submit with those of other operators, until `pace()` at the latest.
   */
  enqueue(record: (encoder: GPUCommandEncoder) => void, isKnownValid: boolean): void {
    record(this.#queue.batchEncoder(this.#fail));
    if (!isKnownValid || !this.#queue.isBatching) this.#queue.flush();
  }

  /**
   * Return this from `compute()`. It waits for the work of the activation before, so that the GPU
   * always has something to do and its queue stays bounded.
   */
  pace(): Promise<void> | undefined {
    const previous = this.#previous;
    const latest = this.settled().then(() => {
      // With nothing to wait for, the next activation need not be async.
      if (this.#previous === latest) this.#previous = undefined;
    });
    this.#previous = latest;
    return previous;
  }

  allocate(bytes: number): GPUBuffer {
    const { maxBufferSize, maxStorageBufferBindingSize } = this.#queue.limits;
    const limit = Math.min(maxBufferSize, maxStorageBufferBindingSize);
    const size = wholeWords(bytes);
    if (size > limit) {
      throw new RuntimeError('ResourceExhausted', `this GPU binds at most ${limit} bytes at once`);
    }
    const usage = Usage.Storage | Usage.CopySource | Usage.CopyTarget;
    return this.borrow((device) => device.createBuffer({ size, usage }));
  }

  free(buffer: GPUBuffer): void {
    this.#queue.flush();
    buffer.destroy();
  }

  write(buffer: GPUBuffer, bytes: Uint8Array): void {
    const words = this.#asWords(bytes);
    this.borrow(({ queue }) => queue.writeBuffer(buffer, 0, words));
  }

  async read(buffer: GPUBuffer, bytes: Uint8Array): Promise<boolean> {
    const size = wholeWords(bytes.length);
    const staging = this.#stagingFor(buffer);
    this.enqueue((encoder) => encoder.copyBufferToBuffer(buffer, 0, staging, 0, size), false);
    const mapped = staging.mapAsync(MAP_READ, 0, size);
    if (!(await this.#errors.outcomeOf(mapped))) return false;
    bytes.set(new Uint8Array(staging.getMappedRange(0, size), 0, bytes.length));
    staging.unmap();
    this.#spare.push(staging);
    return true;
  }

  settled(): Promise<void> {
    return this.#queue.settled();
  }

  #stagingFor({ size }: GPUBuffer): GPUBuffer {
    const spare = this.#spare.pop();
    if (spare && spare.size >= size) return spare;
    spare?.destroy();
    const usage = Usage.MapRead | Usage.CopyTarget;
    return this.borrow((device) => device.createBuffer({ size, usage }));
  }

  /** Dawn crashes on a `SharedArrayBuffer`, which is what a tensor from another thread lies in. */
  #asWords(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
    const size = wholeWords(bytes.length);
    if (size === bytes.length && !(bytes.buffer instanceof SharedArrayBuffer)) {
      return bytes as Uint8Array<ArrayBuffer>;
    }
    if (this.#scratch.length < size) this.#scratch = new Uint8Array(size);
    this.#scratch.set(bytes);
    return this.#scratch.subarray(0, size).fill(0, bytes.length);
  }
}

/** The GPU of an operator that has a port in `'gpu'` memory. */
export function gpuOf({ device, path }: ExecutionContext): Gpu {
  if ((device as Partial<Gpu>).api === 'webgpu') return device as Gpu;
  throw new RuntimeError('Incompatible', `${path} needs WebGPU; run with { devices: [webgpu()] }`);
}
