import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Param } from '../operator/param.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import type { Input } from '../ports/input.ts';
import type { Output } from '../ports/output.ts';

declare const subject: unique symbol;

/** Names one port of a graph, for `addFlow`. */
export class PortHandle<D extends 'input' | 'output', P extends PayloadType> {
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

type AnyPort = Input | Output;
type Ports = AnyPort | readonly AnyPort[] | Readonly<Record<string, AnyPort>>;
type HandleOf<T> =
  T extends Input<infer P>
    ? InputHandle<P>
    : T extends Output<infer P>
      ? OutputHandle<P>
      : { readonly [K in keyof T]: HandleOf<T[K]> };

/** Names an operator or an embedded graph, with one property for each of its ports. */
export type OperatorHandle<O = unknown> = { readonly [subject]: O } & {
  readonly [K in keyof O as O[K] extends Ports ? K : never]: HandleOf<O[K]>;
};

/** The values that `setParams` takes for an operator. */
export type ParamValues<O> = {
  readonly [K in keyof O as O[K] extends Param ? K : never]?: O[K] extends Param<infer S>
    ? StandardSchemaV1.InferInput<S>
    : never;
};

/** Names a flow of a graph. */
export class FlowHandle {
  constructor(
    readonly output: OutputHandle,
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
  ports: ReadonlyMap<unknown, InputHandle | OutputHandle>,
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
