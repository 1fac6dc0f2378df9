import {
  type ExecutionContext,
  type Input,
  Operator,
  type Output,
  type TensorType,
} from '@hsdk/graph';
import { gpuOf } from '../device/gpu.ts';
import { Kernel, type Shader } from '../kernels/kernel.ts';

/** An operator's ports, in the order of their bindings. */
export type Bindings = [inputs: Input<TensorType>[], outputs: Output<TensorType>[]];

/** Runs one shader from its inputs into its outputs, and emits them without waiting for it. */
export abstract class KernelOperator extends Operator {
  #kernel!: Kernel;

  protected abstract shader(): Shader;

  protected abstract bindings(): Bindings;

  override start(ctx: ExecutionContext): Promise<void> {
    const gpu = gpuOf(ctx);
    const [inputs, outputs] = this.bindings();
    this.#kernel = new Kernel(gpu, this.shader(), inputs.length, outputs.length);
    return gpu.settled();
  }

  compute(ctx: ExecutionContext): Promise<void> | undefined {
    const [inputs, outputs] = this.bindings();
    const loans = outputs.map((output) => output.allocateTensor().unwrap());
    this.#kernel.dispatch(
      inputs.map((input) => input.receiveData().unwrap()),
      loans,
    );
    for (const [index, output] of outputs.entries()) output.emit(loans[index]).unwrap();
    return gpuOf(ctx).pace();
  }

  override stop(): void {
    this.#kernel.free();
  }
}
