import type { Input, Operator, Output, PayloadType } from '@hsdk/graph';

/** An operator with one output. */
export interface Source<P extends PayloadType> extends Operator {
  /** The samples that it emits. */
  readonly out: Output<P>;
}

/** An operator with one input. */
export interface Sink<P extends PayloadType> extends Operator {
  /** The samples that it takes. */
  readonly in: Input<P>;
}

/** An operator with one input and one output. */
export interface Step<In extends PayloadType, Out extends PayloadType = In>
  extends Sink<In>,
    Source<Out> {}

/** A class of sinks that hand samples to the caller's own code, and so cannot run on a worker. */
export interface SinkClass<P extends PayloadType> {
  new (): Sink<P>;
  /** Marks the class as one that must not be put in a partition. */
  readonly callerThreadOnly: true;
}
