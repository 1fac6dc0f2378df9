import { RuntimeError } from '@hsdk/diagnostics';
import { createTensor, type DType, specMismatches, type TensorView } from '@hsdk/tensor';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { platform } from '#platform';
import { Binding, collect } from './binding.ts';
import { checkPorts, describeDifference, mismatch } from './check-ports.ts';
import type { Library } from './platform/platform.ts';
import { isFixed, type TensorTypes } from './ports.ts';
import { openSession, type SessionOptions } from './session.ts';
import { tokens } from './tokens.ts';

/** A model, and the tensor types of its inputs and outputs. */
export interface ModelOptions<I extends TensorTypes, O extends TensorTypes> extends SessionOptions {
  /** Every input of the model, by its name there. */
  readonly inputs: I;
  /** The outputs that are wanted, by their names in the model. */
  readonly outputs: O;
}

type Values = Record<string, Tensor>;

/** A loaded model that agrees with its ports. */
export class Model {
  readonly #inputs: readonly Binding[];
  readonly #outputs: readonly Binding[];
  /** Whether a trial run has confirmed the shapes that the model leaves open. */
  #tried = false;

  private constructor(
    ort: Library,
    private readonly session: InferenceSession,
    { inputs, outputs }: ModelOptions<TensorTypes, TensorTypes>,
    takesSharedMemory: boolean,
  ) {
    checkPorts(session, inputs, outputs);
    const bind = (types: TensorTypes, values: InferenceSession['inputMetadata']): Binding[] =>
      Object.entries(types).map(([name, { spec }]) => {
        const value = values.find((it) => it.name === name);
        return new Binding(
          ort,
          value as InferenceSession.TensorValueMetadata,
          spec,
          takesSharedMemory,
        );
      });
    this.#inputs = bind(inputs, session.inputMetadata);
    this.#outputs = bind(outputs, session.outputMetadata);
  }

  /** Loads a model and checks it against the ports. */
  static async load(options: ModelOptions<TensorTypes, TensorTypes>): Promise<Model> {
    const ort = await platform.load(options.threads);
    const takesSharedMemory = await platform.takesSharedMemory(ort);
    const session = await openSession(ort, options);
    try {
      const model = new Model(ort, session, options, takesSharedMemory);
      await model.#trialRun();
      return model;
    } catch (error) {
      await platform.call(() => session.release());
      throw error;
    }
  }

  /** Runs once. Gives, by name, a loan from `allocate` filled with each output. */
  async run<L extends TensorView>(
    receive: (name: string) => TensorView,
    allocate: (name: string, shape: readonly number[]) => L,
  ): Promise<Map<string, L>> {
    const loans = new Map<string, L>();
    const fetches: Record<string, Tensor | null> = {};
    for (const binding of this.#outputs) {
      const { spec, value } = binding;
      // An output can be written in place only if its shape is known before the run, and a node
      // writes it. None writes an input that the model passes on.
      const known = this.#tried || isDeclared(binding);
      const isWritten = !this.session.inputNames.includes(value.name);
      const inPlace = platform.writesInPlace && known && isWritten;
      const loan = inPlace && isFixed(spec) ? allocate(value.name, spec.shape) : undefined;
      if (loan) loans.set(value.name, loan);
      fetches[value.name] = loan ? binding.fetch(loan) : null;
    }
    const results = await this.#infer(receive, fetches);
    for (const binding of this.#outputs) {
      const { name } = binding.value;
      const written = fetches[name] ?? checked(binding, results[name]);
      const loan = loans.get(name) ?? allocate(name, written.dims);
      collect(written, loan);
      loans.set(name, loan);
    }
    return loans;
  }

  /** Frees the session. */
  release(): Promise<void> {
    return platform.call(() => this.session.release());
  }

  /**
   * Runs on zeros, to learn whether outputs of open shape can be written in place. Not with integer
   * inputs wider than a byte: those are often sizes or divisors, for which zero is no fair value.
   * It refuses only shapes that follow the inputs': others may depend on the data, as NonZero's does.
   */
  async #trialRun(): Promise<void> {
    const zeros = new Map<string, TensorView>();
    if (this.#outputs.every(isDeclared)) return;
    for (const { spec, value } of this.#inputs) {
      if (!isFixed(spec) || /int(16|32|64)/.test(value.type)) return;
      zeros.set(value.name, createTensor(spec.dtype as DType, spec.shape));
    }
    const fetches = Object.fromEntries(this.#outputs.map(({ value }) => [value.name, null]));
    const receive = (name: string): TensorView => zeros.get(name) as TensorView;
    const results = await this.#infer(receive, fetches).catch(() => undefined);
    if (results === undefined) return;
    const given = new Set(this.#inputs.flatMap(({ value }) => value.shape));
    const isGiven = (axis: number | string): boolean =>
      typeof axis === 'number' || (axis !== '' && given.has(axis));
    for (const binding of this.#outputs) {
      const { name, shape } = binding.value;
      if (shape.length > 0 && shape.every(isGiven)) checked(binding, results[name]);
    }
    this.#tried = this.#outputs.every((binding) => fits(binding, results[binding.value.name]));
  }

  async #infer(
    receive: (name: string) => TensorView,
    fetches: Record<string, Tensor | null>,
  ): Promise<Values> {
    const feeds: Values = {};
    for (const binding of this.#inputs)
      feeds[binding.value.name] = binding.feed(receive(binding.value.name));
    try {
      return await platform.call(() => this.session.run(feeds, fetches));
    } catch (error) {
      const shapes = Object.entries(feeds).map(([name, { dims }]) => `${name}[${dims}]`);
      const message = `the model failed on ${shapes.join(', ')}; onnxruntime said: ${(error as Error).message}`;
      throw new RuntimeError('Failure', message, { token: tokens.ONNX_RUN_FAILED });
    }
  }
}

/** Whether the model itself gives every extent. */
function isDeclared({ value: { shape } }: Binding): boolean {
  return shape.length > 0 && shape.every((extent) => typeof extent === 'number');
}

function fits({ spec }: Binding, result: Tensor): boolean {
  return specMismatches({ ...spec, shape: result.dims }, spec).length === 0;
}

/** Refuses a result whose shape its port does not allow. */
function checked(binding: Binding, result: Tensor): Tensor {
  if (fits(binding, result)) return result;
  const { spec, value } = binding;
  throw mismatch([describeDifference('output', { ...value, shape: result.dims }, spec)]);
}
