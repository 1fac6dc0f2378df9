import { fail, type Result } from '@hsdk/diagnostics';
import { registerMember } from '../created-members.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import type { Time } from '../time/units.ts';
import { type Cell, createCellFor } from './cell.ts';

/** A value, with its capture time and its place in its stream. */
export interface Sample<T> {
  /** The value. */
  readonly data: T;
  /** When it was captured, which may be long before it arrived. */
  readonly captureTime: Time;
  /** How many samples its output emitted before this one. */
  readonly sequence: number;
}

/** The samples that a batch selector picked, oldest first. It lasts for one activation. */
export interface Batch<T> extends Iterable<T> {
  /** How many samples it holds. */
  readonly length: number;
  /**
   * The time at which the batch's span begins: that of the previous anchor sample, or for
   * `drainAll` that of the previous activation.
   */
  readonly from: Time;
  /**
   * The value at an index, which you may keep unless it is a tensor. A negative index counts from
   * the end.
   */
  at(index: number): T;
  /** Like `at`, but allocates nothing: a struct or array is overwritten by the next call. */
  borrow(index: number): T;
  /** When the sample at this index was captured. */
  captureTime(index: number): Time;
  /** How many samples its output emitted before the one at this index. */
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
  /** For an input in a chain: the result that `selectedSample()` reuses, and one sample as a batch. */
  readonly sample?: Result<Sample<unknown>>;
  asBatch?(sample: Result<Sample<unknown>>): Result<Batch<unknown>>;
}

/** What stands behind an `Output` during a run. */
export interface OutputBinding {
  /** Gives the cell that an emit of a valid value is to fill. */
  stage(port: { readonly type: PayloadType }): Cell;
  /**
   * Checks a large value of varying length, and gives an encoding for the cell to hold in its place.
   * Undefined if the value is invalid, or if a receiver needs the value itself.
   */
  encode?(value: unknown): object | undefined;
  /** Sends what that cell holds to every receiver, or to none. A tensor in the port's own cell comes here too. */
  publish(cell: Cell): Result;
  /** Refuses an emit whose value or capture time is invalid. */
  refuseArgument(explain: (path: string) => string): Result;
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
  stage: ({ type }) => createCellFor(type),
  publish: notReady,
  refuseArgument: notReady,
  allocateTensor: notReady,
  push: notReady,
  fail(): void {},
  close(): void {},
};

/** An input, output or inbox: a front for whatever a run binds to it. */
export abstract class Port<B extends PortBinding> {
  protected readonly binding = unbound as PortBinding as B;
  /** Only a port whose class was generated for its type has one. */
  declare protected readonly cell: Cell | undefined;

  /** With `Typed`, the port that comes of it is of that subclass. */
  constructor(Typed?: { createCell(): Cell }) {
    if (Typed) {
      const port = Reflect.construct(Port, [], Typed as never);
      port.cell = Typed.createCell();
      // biome-ignore lint/correctness/noConstructorReturn: it becomes `this` in the subclass's constructor
      return port;
    }
    registerMember(this);
  }
}

/** Connects a port to a run. Only runtimes call this. */
export function bindPort<B extends PortBinding>(port: Port<B>, binding: B): void {
  (port as unknown as { binding: B }).binding = binding;
}

/** The cell that a port uses while that is open or full; undefined if it only ever asks its binding. */
export function cellOf(port: Port<PortBinding>): Cell | undefined {
  return (port as unknown as { cell?: Cell }).cell;
}

/** Has an input that has a cell read another: that of the output before it in a chain. */
export function shareCell(input: Port<InputBinding>, cell: Cell): void {
  (input as unknown as { cell: Cell }).cell = cell;
}
