import type { Diagnostic } from '@hsdk/diagnostics';
import type { Duration, Input, Output, ParamValues, Received, Sample, Time } from '@hsdk/graph';
import type { DeviceSpec, FinalState, RunStats } from '@hsdk/runtime';
import type { Timed } from './feed.ts';
import type { Reading } from './reading.ts';

type Group<Port> = Port | readonly Port[] | Readonly<Record<string, Port>>;

/** The fields of an operator that hold one kind of port: one, or an array or record of them. */
type Fields<O, Port> = {
  [K in keyof O]-?: NonNullable<O[K]> extends Group<Port> ? K : never;
}[keyof O];

type TimedFor<F> =
  F extends Input<infer P>
    ? readonly Timed<Received<P>>[]
    : { readonly [K in keyof F]?: TimedFor<F[K]> };
type ReadingOf<F> =
  F extends Input<infer P> ? InputSeen<Received<P>> : { readonly [K in keyof F]: ReadingOf<F[K]> };
type SamplesOf<F> =
  F extends Output<infer P> ? Sample<Received<P>>[] : { readonly [K in keyof F]: SamplesOf<F[K]> };
type ValuesOf<F> =
  F extends Output<infer P> ? Received<P>[] : { readonly [K in keyof F]: ValuesOf<F[K]> };

/** What one input held for one activation. Tensors are copies. */
export interface InputSeen<T> extends Reading<T> {
  /** The value that was picked, or the last of a batch. */
  readonly value: T | undefined;
}

/** One call of `compute()`. */
export interface Activation<O> {
  /** The clock's reading when it began. */
  readonly at: Time;
  /** Its `ctx.activationTime`. */
  readonly time: Time;
  /** Its `ctx.degraded`. */
  readonly degraded: boolean;
  /** By port, what it was given. */
  readonly inputs: { readonly [K in Fields<O, Input>]: ReadingOf<NonNullable<O[K]>> };
}

/** What an operator is run on. `args`, its constructor's arguments, is needed if it has any. */
export type OperatorTrial<O, A extends unknown[]> = {
  /** By port, `[arrivesAt, value, captureTime?]`. An optional input left out is unconnected. */
  readonly inputs?: { readonly [K in Fields<O, Input>]?: TimedFor<NonNullable<O[K]>> };
  /** Values for the operator's parameters. */
  readonly params?: ParamValues<O>;
  /** Keeps the inputs open up to this time, and stops the run once that instant is over. */
  readonly until?: Time | Duration;
  /** For ports in device memory, as in `[webgpu()]`. Tensors still go in and come out on the host. */
  readonly devices?: readonly DeviceSpec[];
  /** Gives the result of a failed run, where it would otherwise throw the run's report. */
  readonly mayFail?: boolean;
} & ([] extends A ? { readonly args?: A } : { readonly args: A });

/** What came of running an operator. */
export interface OperatorResult<O> {
  /** Every call of `compute()`, in order. */
  readonly activations: Activation<O>[];
  /** By port, what it emitted. Tensors are copies. */
  readonly outputs: { readonly [K in Fields<O, Output>]: SamplesOf<NonNullable<O[K]>> };
  /** The same without times and sequences. */
  readonly values: { readonly [K in Fields<O, Output>]: ValuesOf<NonNullable<O[K]>> };
  /** With `until`, a run that does not fail is `'stopped'`. */
  readonly state: FinalState;
  /** The run's errors and warnings. */
  readonly diagnostics: readonly Diagnostic[];
  /** The operator's path is `'subject'`. */
  readonly stats: RunStats;
}
