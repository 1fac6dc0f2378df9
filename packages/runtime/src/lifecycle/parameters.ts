import { valueText } from '@hsdk/compile';
import { fail, failWith, ok, type Result, RuntimeError } from '@hsdk/diagnostics';
import { captureValue, checkParamValues, paramCell } from '@hsdk/graph/backend';
import type { Node } from '../kernel/node.ts';
import type { Secrets } from './secrets.ts';

/** Values of parameters, by name. */
export type Values = ReadonlyMap<string, unknown>;

/** Checks and assigns the parameters of one running operator. Its supervisor decides when. */
export class OperatorParams {
  /** Those that were assigned during the run, as a plan writes them; null if sensitive. */
  changed: Readonly<Record<string, string | null>> | undefined = undefined;

  constructor(
    private readonly node: Node,
    private readonly secrets: Secrets,
    /** Those that its `setup` or `contract` read, and that the plan therefore depends on. */
    private readonly fixed: ReadonlySet<string>,
  ) {
    for (const param of node.built.secrets) secrets.add(paramCell(param).current?.value);
    for (const { member } of node.built.params) secrets.addUrls(paramCell(member).current?.value);
  }

  /** Gives the values as their schemas parse them, or the reason why one of them cannot be set. */
  check(given: unknown): Result<Values> {
    const { path, built } = this.node;
    let values: Values;
    try {
      values = checkParamValues(path, built.params, captureValue(given, path));
    } catch (error) {
      if (error instanceof RuntimeError) return failWith(error);
      return fail('InvalidArgument', `a schema of ${path} threw`);
    }
    for (const { name, member } of this.namedIn(values)) {
      if (member.mutable !== undefined && !this.fixed.has(name)) continue;
      const why = member.mutable
        ? 'its setup() or contract() reads it'
        : 'it is not declared mutable';
      return fail('NotSupported', `${path}.${name} cannot change in a run: ${why}`);
    }
    return ok(values);
  }

  /** The values in force: all of them, or those that `next` would replace. */
  current(next?: Values): Values {
    const params = next ? this.namedIn(next) : this.node.built.params;
    return new Map(params.map(({ name, member }) => [name, member.value]));
  }

  needRestart(values: Values): boolean {
    return this.namedIn(values).some(({ member }) => member.mutable === 'restart');
  }

  assign(values: Values): void {
    for (const { name, member } of this.namedIn(values)) {
      const value = values.get(name);
      if (member.sensitive) this.secrets.add(value);
      else this.secrets.addUrls(value);
      paramCell(member).current = { value };
      this.changed = { ...this.changed, [name]: member.sensitive ? null : valueText(value) };
      this.node.hooks?.paramChanged?.(name, member.sensitive ? undefined : value);
    }
  }

  private namedIn(values: Values): Node['built']['params'] {
    return this.node.built.params.filter(({ name }) => values.has(name));
  }
}
