import { fail, type Result } from '@hsdk/diagnostics';
import { noteBirth } from '../births.ts';
import type { Time } from '../time/units.ts';

/** A value with where it stands in its stream. */
export interface Sample<T> {
  readonly data: T;
  readonly captureTime: Time;
  /** How many samples its output emitted before this one. */
  readonly sequence: number;
}

/** The samples that a batch selector picked, oldest first. It lasts for one activation. */
export interface Batch<T> extends Iterable<T> {
  readonly length: number;
  /** Where a bracket begins: the previous anchor's time. For `drainAll`, the previous run's. */
  readonly from: Time;
  /** A value that is yours to keep, but for tensors. A negative index counts from the end. */
  at(index: number): T;
  /** Like `at`, but allocates nothing: a struct or array is overwritten by the next call. */
  borrow(index: number): T;
  captureTime(index: number): Time;
  sequence(index: number): number;
}

/** Every {@link InputState}. */
export const inputStates = ['selected', 'reused', 'defaulted', 'absent', 'notSelected'] as const;

/** How an input was selected for this activation. */
export type InputState = (typeof inputStates)[number];

/** Every {@link MissingReason}. */
export const missingReasons = [
  'NeverSeen',
  'TooStale',
  'NoMatch',
  'WindowTimeout',
  'HistoryTooShort',
  'EndOfStream',
  'NotConnected',
] as const;

/** Why a selector found nothing. */
export type MissingReason = (typeof missingReasons)[number];

/** What stands behind an `Input` during a run. */
export interface InputBinding {
  readonly state: InputState;
  readonly reason: MissingReason | undefined;
  receiveData(): Result<unknown>;
  receive(): Result<Sample<unknown>>;
  selectedSample(): Result<Sample<unknown>>;
  receiveBatch(): Result<Batch<unknown>>;
}

/** What stands behind an `Output` during a run. */
export interface OutputBinding {
  emit(value: unknown, captureTime: Time | undefined): Result;
  allocateTensor(shape: readonly number[] | undefined): Result<unknown>;
}

/** What stands behind an `Inbox` during a run. */
export interface InboxBinding {
  push(value: unknown, captureTime: Time | undefined): Result;
  fail(error: unknown): void;
  close(): void;
  receiveData(): Result<unknown>;
}

/** What an operator touches while it runs. The runtime implements these. */
export type PortBinding = InputBinding | OutputBinding | InboxBinding;

const UNBOUND =
  'a port was used outside a run, or the run does not know it: make a #private port an ordinary field, or name it in setup()';

const notReady = (): Result<never> => fail('NotReady', UNBOUND);

const unbound: InputBinding & OutputBinding & InboxBinding = {
  state: 'notSelected',
  reason: undefined,
  receiveData: notReady,
  receive: notReady,
  selectedSample: notReady,
  receiveBatch: notReady,
  emit: notReady,
  allocateTensor: notReady,
  push: notReady,
  fail(): void {},
  close(): void {},
};

/** An input, output or inbox: a front for whatever a run binds to it. */
export abstract class Port<B extends PortBinding> {
  // The default lives on the prototype, so that a bound port's field is written exactly once and
  // V8 can treat the binding as a constant.
  declare protected readonly binding: B;

  static {
    Object.assign(Port.prototype, { binding: unbound });
  }

  constructor() {
    noteBirth(this);
  }
}

/** Connects a port to a run. Only runtimes call this. */
export function bindPort<B extends PortBinding>(port: Port<B>, binding: B): void {
  (port as unknown as { binding: B }).binding = binding;
}
