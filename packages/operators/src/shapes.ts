import type { Input, Operator, Output, PayloadType } from '@hsdk/graph';

/** An operator with one output. */
export interface Source<P extends PayloadType> extends Operator {
  readonly out: Output<P>;
}

/** An operator with one input. */
export interface Sink<P extends PayloadType> extends Operator {
  readonly in: Input<P>;
}

/** An operator with one input and one output. */
export interface Step<In extends PayloadType, Out extends PayloadType = In>
  extends Sink<In>,
    Source<Out> {}

/** A class of sinks that hand samples to the caller's own code, and so cannot run on a worker. */
export interface SinkClass<P extends PayloadType> {
  new (): Sink<P>;
  readonly callerThreadOnly: true;
}
