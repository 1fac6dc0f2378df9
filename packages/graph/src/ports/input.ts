import type { Result } from '@hsdk/diagnostics';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import type { PayloadType, Received } from '../payload/payload-type.ts';
import {
  type Batch,
  type InputBinding,
  type InputState,
  type MissingReason,
  Port,
  type Sample,
} from './binding.ts';
import { check, checkPayload } from './checks.ts';
import { typedClass } from './typed.ts';

/** Options of an {@link Input}. */
export interface InputOptions {
  /** The exact depth of its queue, unless the flow gives one. Otherwise the compiler chooses. */
  readonly queueDepth?: number;
  /** A cap on the depth that the compiler chooses, for when a long wait would call for too much. */
  readonly maxQueueDepth?: number;
  /** Whether it may be left unconnected. */
  readonly optional?: boolean;
  /** How many of its tensors may be `retain()`ed at once; none unless given. */
  readonly retain?: number;
}

/**
 * Where an operator receives samples. Each `Result` that it gives is reused, so unwrap it before
 * the activation ends.
 */
export class Input<P extends PayloadType = PayloadType> extends Port<InputBinding> {
  /** The depth that was given for its queue, if any. */
  readonly queueDepth: number | undefined;
  /** The cap that was given on the depth that the compiler chooses, if any. */
  readonly maxQueueDepth: number | undefined;
  /** Whether it may be left unconnected. */
  readonly optional: boolean;
  /** How many of its tensors may be `retain()`ed at once. */
  readonly retain: number;

  constructor(
    /** The type of its samples. */
    readonly type: P,
    options: InputOptions = {},
  ) {
    super(new.target === Input ? typedClass(Input, 'Input', type) : undefined);
    checkOptions('an input', options, ['queueDepth', 'maxQueueDepth', 'optional', 'retain']);
    this.queueDepth = options.queueDepth;
    this.maxQueueDepth = options.maxQueueDepth;
    this.optional = options.optional === true;
    this.retain = options.retain ?? 0;
    checkPayload(type);
    if (this.queueDepth !== undefined)
      check.integer('queueDepth', this.queueDepth, 1, limits.queueDepth);
    if (this.maxQueueDepth !== undefined)
      check.integer('maxQueueDepth', this.maxQueueDepth, 1, limits.queueDepth);
    check.integer('retain', this.retain, 0, limits.queueDepth);
  }

  /** How the input was selected for this activation. */
  get state(): InputState {
    return this.binding.state;
  }

  /** Why its selector found nothing, if it did not. */
  get reason(): MissingReason | undefined {
    return this.binding.reason;
  }

  /** The selected value. It is yours to keep, unless it is a tensor. */
  receiveData(): Result<Received<P>> {
    return this.binding.receiveData();
  }

  /** The selected value with its capture time and sequence, yours to keep like `receiveData`'s. */
  receive(): Result<Sample<Received<P>>> {
    return this.binding.receive();
  }

  /** Like `receive`, but allocates nothing: the record and its data last for this activation. */
  selectedSample(): Result<Sample<Received<P>>> {
    return this.binding.selectedSample();
  }

  /** The samples picked by `drainAll` or `bracketedWindow`, or the one sample of another input. */
  receiveBatch(): Result<Batch<Received<P>>> {
    return this.binding.receiveBatch();
  }
}
