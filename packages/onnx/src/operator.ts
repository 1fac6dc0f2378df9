import { suggest } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  type ExecutionContext,
  Input,
  ns,
  Operator,
  type OperatorClass,
  Output,
  onAligned,
  onEach,
  previous,
  type TensorType,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { createTensor, type DType, type Tensor } from '@hsdk/tensor';
import { platform } from '#platform';
import { type Axes, portsOf } from './declared-ports.ts';
import { Model } from './model.ts';
import { check, checkTypes, isFixed, type TensorTypes } from './ports.ts';
import type { SessionOptions } from './session.ts';

/** Options of {@link onnxModel}. */
export interface OnnxModelOptions<I extends TensorTypes, O extends TensorTypes>
  extends SessionOptions {
  /** Every input of the model, by its name there. Unless given, they are read from the model. */
  readonly inputs?: I;
  /** The outputs that are wanted. Unless given, they are all read from the model. */
  readonly outputs?: O;
  /** For types that are read from the model: an extent or `{ max }` for each axis that it leaves open. */
  readonly axes?: Axes;
  /** With several inputs, how far their capture times may differ; 0 unless given. */
  readonly window?: Duration;
  /** The inputs that get a recurrent model's state back by a feedback flow. Each begins as zeros. */
  readonly state?: readonly (keyof I & string)[];
}

/** An operator with a port for each of a model's inputs and outputs. */
export interface OnnxOperator<I extends TensorTypes, O extends TensorTypes> extends Operator {
  /** A port for each of the model's inputs, by name. */
  readonly inputs: { readonly [Name in keyof I]: Input<I[Name]> };
  /** A port for each of the model's outputs, by name. */
  readonly outputs: { readonly [Name in keyof O]: Output<O[Name]> };
}

/** Outputs that are read from a model. They connect to any tensor port, and `compile` checks the flow. */
type UnknownOutputs = Readonly<Record<string, TensorType<never>>>;

function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  change: (value: A) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** Zeros for each input that is state. */
function initialState(names: readonly string[], inputs: TensorTypes): Map<string, Tensor> {
  const known = Object.keys(inputs);
  if (!Array.isArray(names) || known.every((name) => names.includes(name))) {
    throw check.error("state must list some of the inputs, and not all, as in ['h', 'c']");
  }
  return new Map(
    names.map((name) => {
      if (!known.includes(name))
        throw check.error(`state names '${name}', which is no input${suggest(name, known)}`);
      const { spec } = inputs[name];
      if (!isFixed(spec))
        throw check.error(`the state '${name}' begins as zeros, so its shape must be fixed`);
      return [name, createTensor(spec.dtype as DType, spec.shape)];
    }),
  );
}

/**
 * Makes the class of an operator that runs an ONNX model on each sample, and emits its outputs with
 * the sample's capture time. The model is loaded, and checked against the ports, when a run starts.
 */
export function onnxModel<
  I extends TensorTypes = TensorTypes,
  O extends TensorTypes = UnknownOutputs,
>(options: OnnxModelOptions<I, O>): OperatorClass<OnnxOperator<I, O>, []> {
  checkOptions('onnxModel()', options, [
    'model',
    'inputs',
    'outputs',
    'axes',
    'window',
    'state',
    'providers',
    'threads',
    'session',
  ]);
  const { model } = options;
  const isPlace = model instanceof URL || (typeof model === 'string' && model !== '');
  if (!isPlace && !(model instanceof Uint8Array))
    throw check.error("model must be a path, a file: URL or the model's bytes in a Uint8Array");
  const { inputs, outputs } = portsOf(options);
  checkTypes('inputs', inputs);
  checkTypes('outputs', outputs);
  const { providers = ['cpu'], window = ns(0), state = [] } = options;
  const initial = initialState(state, inputs);
  if (!Array.isArray(providers) || providers.length === 0) {
    throw check.error("providers must be an array of at least one, such as ['cpu']");
  }

  class OnnxModel extends Operator {
    readonly inputs = mapValues(inputs, (type) => new Input(type));
    readonly outputs = mapValues(outputs, (type) => new Output(type));
    #model!: Model;

    override contract(): Contract {
      const ports = Object.keys(this.inputs).flatMap((it) =>
        initial.has(it) ? [] : this.inputs[it],
      );
      const contract = new Contract().trigger(
        ports.length === 1 ? onEach(ports[0]) : onAligned({ ports, window }),
      );
      for (const [name, zeros] of initial) contract.input(this.inputs[name], previous(zeros));
      return contract;
    }

    override inputFiles(): readonly string[] {
      return model instanceof Uint8Array ? [] : [platform.locate(model)];
    }

    override async start(): Promise<void> {
      this.#model = await Model.load({ ...options, inputs, outputs });
    }

    async compute(ctx: ExecutionContext): Promise<void> {
      const loans = await this.#model.run(
        (name) => this.inputs[name].receiveData().unwrap(),
        (name, shape) => this.outputs[name].allocateTensor(shape).unwrap(),
      );
      if (ctx.signal.aborted) return;
      for (const [name, loan] of loans) this.outputs[name].emit(loan).unwrap();
    }

    override stop(): Promise<void> {
      return this.#model.release();
    }
  }
  return OnnxModel as OperatorClass as OperatorClass<OnnxOperator<I, O>, []>;
}
