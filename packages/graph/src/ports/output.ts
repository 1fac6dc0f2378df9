import type { Result } from '@hsdk/diagnostics';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import type { Emitted, LoanOf, PayloadType } from '../payload/payload-type.ts';
import type { Rate, Time } from '../time/units.ts';
import { type OutputBinding, Port } from './binding.ts';
import { CellState, isCopied } from './cell.ts';
import { check, checkPayload } from './checks.ts';
import { Input } from './input.ts';
import { typedClass } from './typed.ts';

/** Options of an {@link Output}. */
export interface OutputOptions {
  /** How many samples one activation may emit here; 1 unless given. */
  readonly maxEmitsPerCompute?: number;
  /** How often it emits, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
  /** Without a `rate`: how many activations go to one emit, such as 4 for every fourth; 1 unless given. */
  readonly decimation?: number;
  /** With a receiver full: `'hold'` the operator back (the default), or `'refuse'` the emit. */
  readonly onFull?: 'hold' | 'refuse';
  /** The inputs whose tensors may be emitted here, without a copy. */
  readonly forwards?: readonly Input[];
}

/** Where an operator publishes samples. */
export class Output<P extends PayloadType = PayloadType> extends Port<OutputBinding> {
  /** How many samples one activation may emit here. */
  readonly maxEmitsPerCompute: number;
  /** How often it emits, if that was declared. */
  readonly rate: Rate | undefined;
  /** How many activations go to one emit. */
  readonly decimation: number;
  /** With a receiver full: whether the operator is held back, or the emit is refused. */
  readonly onFull: 'hold' | 'refuse';
  /** The inputs whose tensors may be emitted here, without a copy. */
  readonly forwards: readonly Input[];

  constructor(
    /** The type of its samples. */
    readonly type: P,
    options: OutputOptions = {},
  ) {
    super(new.target === Output ? typedClass(Output, 'Output', type) : undefined);
    checkOptions('an output', options, [
      'maxEmitsPerCompute',
      'rate',
      'decimation',
      'onFull',
      'forwards',
    ]);
    const {
      maxEmitsPerCompute = 1,
      rate,
      decimation = 1,
      onFull = 'hold',
      forwards = [],
    } = options;
    checkPayload(type);
    check.integer('maxEmitsPerCompute', maxEmitsPerCompute, 1, limits.queueDepth);
    check.choice('onFull', onFull, ['hold', 'refuse']);
    if (rate !== undefined && !(Number.isFinite(rate?.hz) && rate.hz > 0)) {
      check.refuse('rate', rate?.hz ?? rate, 'hz(n) with n above 0');
    }
    if (!(Number.isFinite(decimation) && decimation >= 1)) {
      check.refuse('decimation', decimation, 'a number of at least 1');
    }
    if (!Array.isArray(forwards) || !forwards.every((port) => port instanceof Input)) {
      check.refuse('forwards', forwards, 'an array of inputs declared above this output');
    }
    this.maxEmitsPerCompute = maxEmitsPerCompute;
    this.rate = rate;
    this.decimation = decimation;
    this.onFull = onFull;
    this.forwards = Object.freeze([...forwards]);
  }

  /**
   * Publishes a value to every receiver, or to none. The capture time defaults to the activation's.
   * Return the result or look at it: a failure that goes unseen fails the run.
   */
  emit(value: Emitted<P>, captureTime?: Time): Result {
    const { type, binding } = this;
    if (!type.accepts(value)) return binding.refuseArgument((path) => type.explain(value, path));
    if (captureTime !== undefined && !Number.isFinite(captureTime)) {
      return binding.refuseArgument(explainTime);
    }
    const cell = binding.stage(this);
    cell.value = isCopied(type) ? type.codec.copyInto(value, cell.value) : value;
    cell.state = captureTime === undefined ? CellState.Full : CellState.Stamped;
    if (captureTime !== undefined) cell.time = Math.round(captureTime);
    return binding.publish(cell);
  }

  /** Borrows a writable, uncleared slot from the output's pool, of the largest shape by default. */
  allocateTensor(shape?: readonly number[]): Result<LoanOf<P>> {
    return this.binding.allocateTensor(shape);
  }
}

function explainTime(path: string): string {
  return `the capture time on ${path} must be a finite number of nanoseconds; convert a bigint stamp with ctx.clock.fromEpochNs()`;
}
