import { TensorHandle } from '@hsdk/tensor';
import { isPayloadType } from '../payload/payload-type.ts';
import { isPlainObject } from '../plain-object.ts';
import { Port } from '../ports/binding.ts';
import { refusal } from '../refusal.ts';
import { isSchema } from '../schema.ts';
import { FlowHandle, Handle, PortHandle } from './handles.ts';

function borrowedKind(value: object): string | undefined {
  if (value instanceof Port) return 'a port';
  if (value instanceof Handle || value instanceof PortHandle || value instanceof FlowHandle) {
    return 'a handle';
  }
  return value instanceof TensorHandle && value.role !== 'owned' ? 'a pooled tensor' : undefined;
}

/** Payload types, schemas, modules and `Math` look like plain objects, but act as instances. */
function isData(value: object): boolean {
  if (Object.getPrototypeOf(value) === Array.prototype) return true;
  if (!isPlainObject(value) || Symbol.toStringTag in value) return false;
  return !isPayloadType(value) && !isSchema(value);
}

function shallowCopy(data: object): object {
  if (Array.isArray(data)) return Array.from(data);
  return Object.getPrototypeOf(data) ? { ...data } : Object.setPrototypeOf({ ...data }, null);
}

/**
 * Copies and freezes the plain objects and arrays in a value, so that every later build of the
 * operator sees what its author passed. Functions and class instances are shared.
 */
export function captureValue<T>(value: T, path: string): T {
  const copies = new Map<object, object>();
  const capture = (item: unknown): unknown => {
    if (typeof item !== 'object' || item === null) return item;
    const kind = borrowedKind(item);
    if (kind !== undefined) {
      const message = `${path} was given ${kind}, which it cannot keep; connect ports with addFlow(), and clone() a tensor`;
      throw refusal('InvalidArgument', 'GRAPH_OPERATOR_ARGUMENT_BORROWED', message);
    }
    if (!isData(item)) return item;
    if (!copies.has(item)) copies.set(item, shallowCopy(item));
    return copies.get(item);
  };
  const root = capture(value);
  // A Map's iterator also visits what is added meanwhile, so no depth overflows the stack.
  for (const copy of copies.values() as Iterable<Record<PropertyKey, unknown>>) {
    for (const key of Array.isArray(copy) ? copy.keys() : Reflect.ownKeys(copy)) {
      copy[key] = capture(copy[key]);
    }
    Object.freeze(copy);
  }
  return root as T;
}

const WRITE_TO_FROZEN = /read.only|not extensible|Cannot delete property|non-configurable/;

/** For an error that came of writing to a frozen object, why it may be frozen and what to do. */
export function frozenValueHint(thrown: unknown): string | undefined {
  if (!(thrown instanceof TypeError) || !WRITE_TO_FROZEN.test(thrown.message)) return undefined;
  return (
    "plain objects and arrays among an operator's arguments and parameters are frozen copies, and " +
    'a message is frozen too; change a copy, or pass a function to get results out'
  );
}

/** Runs a user's constructor. Its error passes through, with a `hint` if it wrote to a frozen copy. */
export function withFrozenHint<T>(construct: () => T): T {
  try {
    return construct();
  } catch (error) {
    const hint = frozenValueHint(error);
    if (hint !== undefined) Reflect.set(error as object, 'hint', hint);
    throw error;
  }
}
