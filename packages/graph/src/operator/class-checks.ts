import { type RuntimeError, throwIfFailure } from '@hsdk/diagnostics';
import { isPlainObject } from '../plain-object.ts';
import { refusal } from '../refusal.ts';
import type { Named } from './members.ts';
import { type Operator, unusedArguments } from './operator.ts';
import type { Param } from './param.ts';

/** Throws the refusal of a class that cannot serve as it is written. */
export function refuseClass(path: string, wanted: string): never {
  throw refusal('InvalidArgument', 'GRAPH_OPERATOR_CLASS_INVALID', `${path} needs ${wanted}`);
}

/** The refusal of a `setup` or `compose` that goes on after it has returned, too late to count. */
export function lateDeclarationError(method: string): RuntimeError {
  const message = `${method} awaits or goes on after it has returned, and nothing waits for it; await before the graph is built, or in start()`;
  return refusal('InvalidArgument', 'GRAPH_DECLARATION_AWAITS', message);
}

/**
 * For a `setup` or `compose` that gave a promise: a promise that rejects unless the method had done
 * all of its work when it returned. Nothing can tell that at once, so a run asks as it starts.
 */
export function checkSynchronous(returned: unknown, method: string): Promise<void> | undefined {
  throwIfFailure(returned);
  if (!(returned instanceof Promise)) return undefined;
  const pending = Symbol();
  // If `returned` has settled already, it wins the race.
  const done = Promise.race([returned, pending]).then((winner) => {
    if (winner === pending) throw lateDeclarationError(method);
    throwIfFailure(winner);
  });
  done.catch(() => {});
  return done;
}

/** Refuses parameter values that reached `Operator`'s own constructor, which would drop them. */
export function checkArgsTaken(
  instance: Operator,
  params: readonly Named<Param>[],
  path: string,
): void {
  const unused = unusedArguments.get(instance);
  const meant = isPlainObject(unused) && params.find(({ name }) => Object.hasOwn(unused, name));
  if (!meant) return;
  const message = `${path} has no constructor to take its argument, or passes it to super(), which takes none; set parameter '${meant.name}' with setParams()`;
  throw refusal('InvalidArgument', 'GRAPH_OPERATOR_ARGUMENT_UNUSED', message);
}
