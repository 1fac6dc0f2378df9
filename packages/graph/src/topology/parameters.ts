import { describeValue, suggest } from '@hsdk/diagnostics';
import { checkParamValues } from '../operator/param-values.ts';
import { isPlainObject } from '../plain-object.ts';
import { refusal } from '../refusal.ts';
import { captureValue } from './arguments.ts';
import type { OperatorRecord } from './records.ts';
import { Scope } from './scope.ts';

/** Gives `file:line: ` for the entry that these keys lead to. */
export type Locate = (keys: readonly string[]) => string;

/** Where the entries of each parsed document stand in its text. */
export const documentSources: WeakMap<object, Locate> = new WeakMap();

/** Checked values that wait to be set together, so that a refusal changes nothing. */
class Assignments {
  private readonly pending = new Map<OperatorRecord, Map<string, unknown>>();

  add(operator: OperatorRecord, path: string, values: unknown, where = ''): void {
    const held = this.pending.get(operator) ?? new Map<string, unknown>();
    this.pending.set(operator, held);
    const given = captureValue(values, path);
    for (const [name, value] of checkParamValues(path, operator.params, given, where)) {
      if (held.has(name)) refuseDocument(`${where}${path}.${name} is set twice; keep one`);
      // Every instance gets this one value, so none may change it.
      held.set(name, captureValue(value, path));
    }
  }

  commit(): void {
    for (const [operator, values] of this.pending) {
      const params = new Map([...operator.blueprint.params, ...values]);
      operator.blueprint = Object.freeze({ ...operator.blueprint, params });
    }
  }
}

/** Sets all of an operator's values or, if one is refused, none. */
export function assignParams(operator: OperatorRecord, path: string, values: unknown): void {
  const assignments = new Assignments();
  assignments.add(operator, path, values);
  assignments.commit();
}

/** Sets all of a document's values or none. The graph's own names say where a path ends. */
export function assignDocument(root: Scope, graphName: string, document: object): void {
  const assignments = new Assignments();
  const locate = documentSources.get(document) ?? ((): string => '');

  function visit(node: Scope | OperatorRecord, path: string, body: unknown, keys: string[]): void {
    if (!isPlainObject(body)) {
      const wanted = node instanceof Scope ? 'operator names' : 'parameter names';
      refuseDocument(`${locate(keys)}${path || graphName} needs an object with ${wanted} as keys`);
    }
    for (const [key, value] of Object.entries(body)) follow(node, path, key, value, [...keys, key]);
  }

  function follow(
    node: Scope | OperatorRecord,
    path: string,
    rest: string,
    value: unknown,
    keys: string[],
  ): void {
    if (!(node instanceof Scope)) {
      assignments.add(node, path, { [rest]: value }, locate(keys));
      return;
    }
    const [name] = rest.split(/[./]/, 1);
    const prefix = path && `${path}/`;
    const child = node.children.get(name);
    if (child === undefined) {
      const hint = suggest(name, [...node.children.keys()]);
      const message = `${locate(keys)}${path || graphName} has no operator ${describeValue(name)}${hint}`;
      throw refusal('NotFound', 'GRAPH_PARAMETER_UNKNOWN', message);
    }
    if (name !== rest) follow(child, prefix + name, rest.slice(name.length + 1), value, keys);
    // Null is a YAML section whose lines are all commented out.
    else if (value !== null) visit(child, prefix + name, value, keys);
  }

  visit(root, '', document, []);
  assignments.commit();
}

/** Throws the refusal of a parameter document. */
export function refuseDocument(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_PARAMETER_DOCUMENT_INVALID', message);
}
