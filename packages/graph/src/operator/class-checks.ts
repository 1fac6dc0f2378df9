import { refusal } from '../refusal.ts';
import type { OperatorBlueprint } from './build.ts';
import { isPlainObject, type Named } from './members.ts';
import { Operator } from './operator.ts';
import type { Param } from './param.ts';

/** Throws the refusal of a class that cannot serve as it is written. */
export function refuseClass(path: string, wanted: string): never {
  throw refusal('InvalidArgument', 'GRAPH_OPERATOR_CLASS_INVALID', `${path} needs ${wanted}`);
}

/** Refuses a `setup` or `compose` that goes on after it has returned, too late to count. */
export function checkDone(returned: unknown, method: unknown, path: string, name: string): void {
  // An async method that awaits nothing has done all of its work by now.
  if (!(returned instanceof Promise) || !/\bawait\b/.test(String(method))) return;
  returned.catch(() => {});
  const message = `${name}() of ${path} awaits, and nothing waits for it; await before the graph is built, or in start()`;
  throw refusal('InvalidArgument', 'GRAPH_DECLARATION_AWAITS', message);
}

/** Errs towards yes: the word may stand in a comment, and a function is its own constructor. */
function mayTakeArgs(Class: object): boolean {
  if (Class === Operator || Class === Function.prototype) return false;
  const source = String(Class);
  return (
    !/^class\b/.test(source) ||
    source.includes('constructor') ||
    mayTakeArgs(Object.getPrototypeOf(Class))
  );
}

/** Refuses parameter values that were passed to a class with no constructor, which drops them. */
export function checkArgsTaken(
  { Class, args: [first] }: OperatorBlueprint,
  params: readonly Named<Param>[],
  path: string,
): void {
  const meant = isPlainObject(first) && params.find(({ name }) => Object.hasOwn(first, name));
  if (!meant || mayTakeArgs(Class)) return;
  const message = `${path} has no constructor to take its argument; set parameter '${meant.name}' with setParams()`;
  throw refusal('InvalidArgument', 'GRAPH_OPERATOR_ARGUMENT_UNUSED', message);
}
