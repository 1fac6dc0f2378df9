import { RuntimeError } from '@hsdk/diagnostics';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { registerMember } from '../created-members.ts';
import { checkOptions } from '../options.ts';
import { check } from '../ports/checks.ts';
import { isSchema, type SchemaResult, validate } from '../schema.ts';

/** Options of a {@link Param}. */
export interface ParamOptions<In> {
  /** Its value unless another is set. */
  readonly default?: In;
  /** Whether a run may change it: between activations, or by restarting the operator. */
  readonly mutable?: 'runtime' | 'restart';
  /** Keeps the value out of plans, logs and recordings. */
  readonly sensitive?: boolean;
  /** What it is for, in words for the people who set it. */
  readonly description?: string;
}

/** The value of a parameter in one operator instance. */
export interface ParamCell {
  /** Undefined while the parameter has no value. */
  current: { readonly value: unknown } | undefined;
  /** Whether the value has been read. */
  read: boolean;
}

/**
 * Whether a schema's answer to `undefined` is only a conversion of it, such as the text 'undefined',
 * and no default. A schema that converts also makes something else out of an empty object.
 */
function isCoerced(schema: StandardSchemaV1, answer: unknown): boolean {
  if (answer !== 'undefined' && answer !== false) return false;
  const other = validate(schema, {});
  return 'value' in other && other.value === (answer === false ? true : String({}));
}

let cellOf: (param: Param) => ParamCell;

/** A setting of an operator, checked by a Standard Schema (zod, valibot and others). */
export class Param<S extends StandardSchemaV1 = StandardSchemaV1> {
  /** Whether a run may change it: between activations, or by restarting the operator. */
  readonly mutable: 'runtime' | 'restart' | undefined;
  /** Whether its value is kept out of plans, logs and recordings. */
  readonly sensitive: boolean;
  /** What it is for. */
  readonly description: string | undefined;
  // Private, so that printing an operator shows no sensitive value.
  readonly #cell: ParamCell = { current: undefined, read: false };

  static {
    cellOf = (param) => param.#cell;
  }

  constructor(
    /** What its values must satisfy. */
    readonly schema: S,
    options: ParamOptions<StandardSchemaV1.InferInput<S>> = {},
  ) {
    if (!isSchema(schema)) check.refuse("a parameter's schema", schema, 'a Standard Schema');
    checkOptions('a parameter', options, ['default', 'mutable', 'sensitive', 'description']);
    registerMember(this);
    if (options.mutable !== undefined)
      check.choice('mutable', options.mutable, ['runtime', 'restart']);
    this.mutable = options.mutable;
    this.sensitive = Boolean(options.sensitive);
    this.description = options.description;
    const checked = this.check(options.default);
    if ('value' in checked) {
      const invented = options.default === undefined && isCoerced(schema, checked.value);
      if (!invented) this.#cell.current = { value: checked.value };
    } else if (options.default !== undefined) {
      const message = `a parameter's default is refused: ${checked.problem}`;
      throw new RuntimeError('InvalidArgument', message, { token: 'GRAPH_PARAMETER_INVALID' });
    }
  }

  /** The present value. */
  get value(): StandardSchemaV1.InferOutput<S> {
    const cell = this.#cell;
    cell.read = true;
    return (cell.current ?? refuseUnset()).value;
  }

  /** Throws, where arithmetic on the parameter itself would give NaN in silence. */
  valueOf(): never {
    throw new TypeError('a Param was used as a value; read its .value');
  }

  /** Runs the schema. A sensitive parameter's result leaves out messages, which may quote it. */
  check(value: unknown): SchemaResult {
    const checked = validate(this.schema, value);
    return this.sensitive && 'problem' in checked
      ? { problem: 'its schema refuses the value, which is sensitive and not shown' }
      : checked;
  }
}

function refuseUnset(): never {
  const message =
    'a parameter has no value; give it one with setParams(), which reaches no #private field';
  throw new RuntimeError('NotReady', message);
}

/** The storage behind a parameter. Only compilers and runtimes use this. */
export function paramCell(param: Param): ParamCell {
  return cellOf(param);
}
