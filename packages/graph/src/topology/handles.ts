import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Param } from '../operator/param.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import type { InputBinding, OutputBinding, Port } from '../ports/binding.ts';

declare const subject: unique symbol;

/** Names one port of a graph, for `addFlow`. */
export class PortHandle<D extends 'input' | 'output', P> {
  constructor(
    readonly direction: D,
    /** As `operator.port`. */
    readonly path: string,
    readonly type: P,
  ) {
    Object.freeze(this);
  }
}

/** Names an input of a graph. */
export type InputHandle<P extends PayloadType = PayloadType> = PortHandle<'input', P>;

/** Names an output of a graph. */
export type OutputHandle<P extends PayloadType = PayloadType> = PortHandle<'output', P>;

// Ports are told apart by their base class, which has no payload parameter. A test against `Input`
// would stay undecided wherever the payload is generic, and the handle would show no ports there.
type AnyPort = Port<InputBinding> | Port<OutputBinding>;
type Ports = AnyPort | readonly AnyPort[] | Readonly<Record<string, AnyPort>>;
type TypeOf<T> = T extends { readonly type: infer P } ? P : never;
type HandleOf<T> =
  T extends Port<InputBinding>
    ? PortHandle<'input', TypeOf<T>>
    : T extends Port<OutputBinding>
      ? PortHandle<'output', TypeOf<T>>
      : { readonly [K in keyof T]: HandleOf<T[K]> };

type HandlesOf<T> = T extends AnyPort
  ? readonly HandleOf<T>[]
  : { readonly [K in keyof T]: HandlesOf<T[K]> };

/** What all handles of an operator share. */
export type HandleTo<O> = { readonly [subject]: O };

/** Names a replicated operator with `streams`: each of its ports is an array, by stream. */
export type StreamsHandle<O = unknown> = HandleTo<O> & {
  readonly [K in keyof O as NonNullable<O[K]> extends Ports ? K : never]: HandlesOf<O[K]>;
};

/** Names an operator or an embedded graph, with one property for each of its ports. */
export type OperatorHandle<O = unknown> = HandleTo<O> & {
  readonly [K in keyof O as NonNullable<O[K]> extends Ports ? K : never]: HandleOf<O[K]>;
};

type ParamInputs<O> = {
  readonly [K in keyof O as O[K] extends Param ? K : never]?: O[K] extends Param<infer S>
    ? StandardSchemaV1.InferInput<S>
    : never;
};

/** The values that `setParams` takes for an operator; none, if it has no parameters. */
export type ParamValues<O> = keyof ParamInputs<O> extends never
  ? Readonly<Record<string, never>>
  : ParamInputs<O>;

/** Names a flow of a graph. */
export class FlowHandle {
  constructor(
    /** The output that it comes from. */
    readonly output: OutputHandle,
    /** The input that it feeds. */
    readonly input: InputHandle,
  ) {
    Object.freeze(this);
  }
}

/** The class of every {@link OperatorHandle}. It has no members, so a port may have any name. */
export class Handle {}

/** Makes a handle whose properties mirror an operator's ports. */
export function createHandle(
  properties: ReadonlyMap<string, object>,
  ports: ReadonlyMap<unknown, object>,
): object {
  const mirrorGroup = (group: object): object =>
    Array.isArray(group)
      ? group.map((port) => ports.get(port))
      : Object.fromEntries(Object.entries(group).map(([key, port]) => [key, ports.get(port)]));
  const handle = new Handle();
  for (const [name, held] of properties) {
    const value = ports.get(held) ?? Object.freeze(mirrorGroup(held));
    Object.defineProperty(handle, name, { value, enumerable: true });
  }
  return Object.freeze(handle);
}
