import { TensorHandle } from '@hsdk/tensor';
import { isPlainObject } from '../operator/members.ts';
import { Port } from '../ports/binding.ts';
import { refusal } from '../refusal.ts';
import { FlowHandle, Handle, PortHandle } from './handles.ts';

function borrowedKind(value: object): string | undefined {
  if (value instanceof Port) return 'a port';
  if (value instanceof Handle || value instanceof PortHandle || value instanceof FlowHandle) {
    return 'a handle';
  }
  return value instanceof TensorHandle && value.role !== 'owned' ? 'a pooled tensor' : undefined;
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
    // What is frozen and holds functions, such as a payload type, is shared like an instance.
    if (Object.isFrozen(item) && Object.values(item).some((it) => typeof it === 'function')) {
      return item;
    }
    const isArray = Object.getPrototypeOf(item) === Array.prototype;
    if (!isArray && !isPlainObject(item)) return item;
    if (!copies.has(item)) copies.set(item, isArray ? Array.from(item as unknown[]) : { ...item });
    return copies.get(item);
  };
  const root = capture(value);
  // A Map's iterator also visits what is added meanwhile, so no depth overflows the stack.
  for (const copy of copies.values() as Iterable<Record<PropertyKey, unknown>>) {
    for (const key of Array.isArray(copy) ? copy.keys() : Object.keys(copy)) {
      copy[key] = capture(copy[key]);
    }
    Object.freeze(copy);
  }
  return root as T;
}
