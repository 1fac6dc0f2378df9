import { type ExecutionContext, Input, Operator, Output, type TensorType, t } from '@hsdk/graph';
import { bytesOf, type DType } from '@hsdk/tensor';
import { gpuOf } from '../device/gpu.ts';
import { checkTensorType } from '../options.ts';
import type { TensorStepClass } from './step.ts';

function bothSides<D extends DType>(type: TensorType<D>): Record<'host' | 'gpu', TensorType<D>> {
  checkTensorType('the type to transfer', type);
  return {
    host: t.tensor({ ...type.spec, memory: 'host' }),
    gpu: t.tensor({ ...type.spec, memory: 'gpu' }),
  };
}

/** Makes the class of an operator that copies tensors to the GPU. Give it the type of either side. */
export function upload<D extends DType>(type: TensorType<D>): TensorStepClass<D> {
  const { host, gpu } = bothSides(type);
  return class Upload extends Operator {
    readonly in = new Input(host);
    readonly out = new Output(gpu);

    compute(ctx: ExecutionContext): Promise<void> | undefined {
      const { data, shape } = this.in.receiveData().unwrap();
      const loan = this.out.allocateTensor(shape).unwrap();
      ctx.device.write(loan.deviceBuffer, bytesOf(data));
      this.out.emit(loan).unwrap();
      return gpuOf(ctx).pace();
    }
  };
}

/** Makes the class of an operator that copies tensors to the host. Give it the type of either side. */
export function download<D extends DType>(type: TensorType<D>): TensorStepClass<D> {
  const { host, gpu } = bothSides(type);
  return class Download extends Operator {
    readonly in = new Input(gpu);
    readonly out = new Output(host);

    async compute(ctx: ExecutionContext): Promise<void> {
      const { deviceBuffer, shape } = this.in.receiveData().unwrap();
      const loan = this.out.allocateTensor(shape).unwrap();
      const succeeded = await ctx.device.read(deviceBuffer, bytesOf(loan.data));
      if (succeeded && !ctx.signal.aborted) this.out.emit(loan).unwrap();
    }
  };
}
