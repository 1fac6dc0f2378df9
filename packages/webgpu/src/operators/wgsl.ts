import {
  Contract,
  type Duration,
  Input,
  ns,
  type Operator,
  type OperatorClass,
  Output,
  onAligned,
  onEach,
  type TensorType,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Shader } from '../kernels/kernel.ts';
import { check, checkTensorType } from '../options.ts';
import { type Bindings, KernelOperator } from './kernel-operator.ts';

/** Tensor types in GPU memory by port name, in the order of their bindings. */
export type GpuPorts = Readonly<Record<string, TensorType>>;

/** Options of {@link wgsl}. */
export interface WgslOptions<I extends GpuPorts, O extends GpuPorts> extends Shader {
  /** The tensors that the shader reads, by name. */
  readonly inputs: I;
  /** The tensors that the shader writes, by name. Their shapes are fixed. */
  readonly outputs: O;
  /** With several inputs, how far their capture times may differ; 0 unless given. */
  readonly window?: Duration;
}

/** An operator with a port for each of a shader's inputs and outputs. */
export interface WgslOperator<I extends GpuPorts, O extends GpuPorts> extends Operator {
  /** A port for each of the shader's inputs, by name. */
  readonly inputs: { readonly [Name in keyof I]: Input<I[Name]> };
  /** A port for each of the shader's outputs, by name. */
  readonly outputs: { readonly [Name in keyof O]: Output<O[Name]> };
}

const known = [
  'code',
  'inputs',
  'outputs',
  'workgroups',
  'entryPoint',
  'constants',
  'tables',
  'window',
] as const;

function checkPorts(option: 'inputs' | 'outputs', ports: GpuPorts): [string, TensorType][] {
  const entries = Object.entries(ports ?? {});
  if (entries.length === 0)
    throw check.error(`${option} must be an object with at least one tensor type`);
  for (const [name, type] of entries) {
    checkTensorType(`${option}.${name}`, type, 'gpu');
    if (option === 'outputs' && !type.spec.shape?.every(Number.isInteger)) {
      throw check.error(`${option}.${name} must be of a fixed shape, with no { max }`);
    }
  }
  return entries;
}

function checkShader({ code, workgroups, constants = {}, tables = [] }: Shader): void {
  if (typeof code !== 'string') check.refuse('code', code, 'WGSL as a string');
  const isCount = (count: number): boolean =>
    Number.isInteger(count) && count > 0 && count < 2 ** 32;
  const axes = Array.isArray(workgroups) ? workgroups.length : 0;
  if (axes < 1 || axes > 3 || !workgroups.every(isCount)) {
    check.refuse(
      'workgroups',
      workgroups,
      'one to three positive integers, such as [Math.ceil(length / 64)]',
    );
  }
  if (!Object.values(constants).every(Number.isFinite)) {
    check.refuse('constants', constants, 'an object of numbers');
  }
  if (!Array.isArray(tables) || !tables.every((it) => ArrayBuffer.isView(it) && it.byteLength)) {
    check.refuse('tables', tables, 'an array of typed arrays, none of them empty');
  }
}

/**
 * Makes the class of an operator that runs a compute shader on each sample, and emits its outputs
 * with the sample's capture time. The shader is compiled when a run starts.
 */
export function wgsl<I extends GpuPorts, O extends GpuPorts>(
  options: WgslOptions<I, O>,
): OperatorClass<WgslOperator<I, O>, []> {
  checkOptions('wgsl()', options, known);
  checkShader(options);
  const inputs = checkPorts('inputs', options.inputs);
  const outputs = checkPorts('outputs', options.outputs);

  class Wgsl extends KernelOperator {
    readonly inputs = Object.fromEntries(inputs.map(([name, type]) => [name, new Input(type)]));
    readonly outputs = Object.fromEntries(outputs.map(([name, type]) => [name, new Output(type)]));

    override contract(): Contract {
      const [ports] = this.bindings();
      const window = options.window ?? ns(0);
      const trigger = ports.length > 1 ? onAligned({ ports, window }) : onEach(ports[0]);
      return new Contract().trigger(trigger);
    }

    protected shader(): Shader {
      return options;
    }

    protected bindings(): Bindings {
      return [Object.values(this.inputs), Object.values(this.outputs)];
    }
  }
  return Wgsl as OperatorClass as OperatorClass<WgslOperator<I, O>, []>;
}
