// The operators that a replicated stage runs as. Each is a function of the samples that it is given,
// so they replay like any other. Which sample goes where, and when, is up to the runtime's triggers.
import { OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import { type ExecutionContext, Input, Operator, Output, t } from '@hsdk/graph';
import type { BuiltOperator } from '@hsdk/graph/backend';

/** Goes with each sample: its place among all that the stage took, and its place in its own stream. */
const Job = t.struct('Job', { index: t.f64, sequence: t.f64, stream: t.u32 });

/** Says that a replica is done with a sample: three numbers, and the emits on each output. */
const receiptType = (outputs: number) => t.array(t.f64, 3 + outputs);

/** What the parts are made from: the ports of one instance, and how many there are of each. */
export interface StageShape {
  readonly path: string;
  readonly input: Input;
  readonly outputs: readonly Output[];
  readonly replicas: number;
  readonly streams: number;
}

function repeat<T>(count: number, make: () => T): T[] {
  return Array.from({ length: count }, make);
}

function forwardsOf(inputs: readonly Input[]): readonly Input[] {
  return inputs[0].type.kind === 'tensor' ? inputs : [];
}

/** Takes a sample from one of the streams, and passes it on with its job. */
export class Dispatch extends Operator {
  readonly streams: Input[];
  readonly job = new Output(Job);
  readonly sample: Output;
  readonly #job = { index: -1, sequence: 0, stream: 0 };

  constructor({ input, streams }: StageShape) {
    super();
    const { type, queueDepth, maxQueueDepth, optional } = input;
    this.streams = repeat(streams, () => new Input(type, { queueDepth, maxQueueDepth, optional }));
    this.sample = new Output(type, { forwards: forwardsOf(this.streams) });
  }

  compute(): Result {
    const job = this.#job;
    job.stream = this.streams.findIndex(isSelected);
    const { data, sequence } = this.streams[job.stream].selectedSample().unwrap();
    job.sequence = sequence;
    job.index++;
    this.job.emit(job).unwrap();
    return this.sample.emit(data);
  }
}

/** Passes the results that it is given to the outputs of their job's stream. */
export class Merge extends Operator {
  readonly job = new Input(Job);
  readonly receipts: Input[];
  /** By output, and then by replica. */
  readonly results: Input[];
  /** By output, and then by stream. */
  readonly outputs: Output[];
  readonly #shape: StageShape;

  constructor(shape: StageShape) {
    super();
    const { outputs, replicas, streams } = shape;
    const results = outputs.map(({ type }) => repeat(replicas, () => new Input(type)));
    this.#shape = shape;
    this.receipts = repeat(replicas, () => new Input(receiptType(outputs.length)));
    this.results = results.flat();
    this.outputs = outputs.flatMap(({ type, maxEmitsPerCompute, rate }, index) => {
      const forwards = forwardsOf(results[index]);
      return repeat(streams, () => new Output(type, { maxEmitsPerCompute, rate, forwards }));
    });
  }

  compute(ctx: ExecutionContext): Result {
    const { results, outputs } = this;
    const { replicas, streams } = this.#shape;
    const stream = streams === 1 ? 0 : this.#stream();
    for (let index = 0; index < results.length; index++) {
      if (!isSelected(results[index])) continue;
      const { data, captureTime } = results[index].selectedSample().unwrap();
      const output = outputs[Math.floor(index / replicas) * streams + stream];
      const isInherited = captureTime === ctx.activationTime;
      const sent = isInherited ? output.emit(data) : output.emit(data, captureTime);
      if (!sent.ok) return sent;
    }
    return OK;
  }

  #stream(): number {
    if (isSelected(this.job)) return this.job.selectedSample().unwrap().data.stream;
    const message = `${this.#shape.path} emitted in finish(), which belongs to none of its streams; emit in compute(), or replicate it without streams`;
    throw new RuntimeError('NotSupported', message);
  }
}

function isSelected(input: Input): boolean {
  return input.state === 'selected';
}

/** Gives an instance its job as a last input, and its receipts as a last output. */
export function asReplica(built: BuiltOperator): BuiltOperator {
  const job = new Input(Job);
  const receipt = new Output(receiptType(built.outputs.length));
  showSequence(built.inputs[0].member, () => job.selectedSample().unwrap().data.sequence);
  return {
    ...built,
    inputs: [...built.inputs, { name: '#job', member: job }],
    outputs: [...built.outputs, { name: '#receipt', member: receipt }],
  };
}

/** Has an input give the sequence that a sample had as it came to the stage. */
function showSequence(input: Input, sequence: () => number): void {
  for (const method of ['receive', 'selectedSample'] as const) {
    const read = input[method].bind(input);
    input[method] = () => {
      const sample = read();
      if (sample.ok) (sample.value as { sequence: number }).sequence = sequence();
      return sample;
    };
  }
  const readBatch = input.receiveBatch.bind(input);
  input.receiveBatch = () => {
    const batch = readBatch();
    if (batch.ok) batch.value.sequence = sequence;
    return batch;
  };
}
