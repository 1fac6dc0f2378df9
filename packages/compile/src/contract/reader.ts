import { describeValue, suggest, type Token } from '@hsdk/diagnostics';
import { Input, Output } from '@hsdk/graph';
import type { DurationKind } from '@hsdk/graph/add-on';
import { bareDuration } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';
import type { InputNode, OperatorNode } from '../draft/nodes.ts';
import type { Shortfall } from '../draft/problems.ts';

/** How to read one kind of trigger, selector or policy. */
export interface Rule<Given, Made> {
  /** The keys that it may have besides `kind`. */
  readonly options: readonly string[];
  /** Reports each fault. Do not trust the type of `given`: untyped code can put anything there. */
  readonly read: (given: Given, reader: ContractReader) => Made;
}

/** A rule for each kind in a union. */
export type Rules<Given extends { readonly kind: string }, Made> = {
  readonly [K in Given['kind']]: Rule<Extract<Given, { kind: K }>, Made>;
};

/** Reads the values in one operator's contract, and reports those that cannot serve. */
export class ContractReader {
  /** The input that is being read, which problems are then about. */
  subject: InputNode | undefined = undefined;
  private readonly inputs: Map<unknown, InputNode>;

  constructor(
    readonly draft: Draft,
    readonly operator: OperatorNode,
  ) {
    this.inputs = new Map(operator.inputs.map((input) => [input.port, input]));
  }

  /** Reports a problem. The message follows the path of the operator or input. */
  report(token: Token, message: string, shortfall?: Shortfall): undefined {
    const subject = this.subject ?? this.operator;
    this.draft.problems.report(token, subject, `${subject.path}: ${message}.`, shortfall);
  }

  /** Reports a value that is not what `what` must be. */
  refuse(token: Token, what: string, value: unknown, required: string): undefined {
    // A text may be a secret, and `provided` goes into the plan's JSON.
    const provided = typeof value === 'string' ? 'a string' : describeValue(value);
    this.report(token, `${what} cannot be ${describeValue(value)}`, { required, provided });
  }

  /** Reads a value by the rule for its kind; undefined if there is none. */
  byKind<Given extends { readonly kind: string }, Made>(
    rules: Rules<Given, Made>,
    given: Given,
    token: Token,
    what: string,
  ): Made | undefined {
    const kind: unknown = given?.kind;
    if (typeof kind !== 'string' || !Object.hasOwn(rules, kind)) {
      return this.refuse(token, what, given, `one of ${Object.keys(rules).join('(), ')}()`);
    }
    const rule = rules[kind as Given['kind']] as Rule<Given, Made>;
    this.checkOptions(given, kind, ['kind', ...rule.options]);
    return rule.read(given, this);
  }

  /** Reports each key that `what` does not know, since a misspelt option would go unheeded. */
  checkOptions(given: object, what: string, known: readonly string[]): void {
    for (const name of Object.keys(given)) {
      if (known.includes(name)) continue;
      const choices = known.filter((option) => option !== 'kind');
      const message = `${what} has no option ${describeValue(name)}${suggest(name, choices)}`;
      this.report('TEMPORAL_OPTION_UNKNOWN', message);
    }
  }

  /** A duration that `call` requires by name. It is missing from `latestWithin(ms(50))`. */
  durationOption(call: string, name: string, value: number, kind: DurationKind): number {
    if (value !== undefined) return this.duration(value, `${call}'s ${name}`, kind);
    const message = `${call} needs its ${name} by name, as in { ${name}: ms(50) }`;
    return this.report('TEMPORAL_DURATION_INVALID', message) ?? 0;
  }

  /** A duration in nanoseconds; 0 in place of one that is refused. */
  duration(
    value: number,
    what: string,
    kind: DurationKind,
    token: Token = 'TEMPORAL_DURATION_INVALID',
  ): number {
    if (!Number.isSafeInteger(value) || value < 0) {
      return this.refuse(token, what, value, 'whole nanoseconds, from 0 to 104 days') ?? 0;
    }
    const bare = bareDuration(what, value, kind);
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return bare === undefined ? value + 0 : (this.report(token, bare) ?? 0);
  }

  /** One of the operator's own inputs. */
  input(port: unknown, what: string): InputNode | undefined {
    const input = this.inputs.get(port);
    if (input !== undefined) return input;
    if (port instanceof Input) {
      return this.report('TEMPORAL_PORT_FOREIGN', `${what} is not one of this operator's inputs`);
    }
    if (!(port instanceof Output)) {
      return this.refuse('TEMPORAL_PORT_NOT_INPUT', what, port, 'an input');
    }
    const shortfall = { required: 'an input', provided: 'an output' };
    return this.report('TEMPORAL_PORT_NOT_INPUT', `${what} cannot be an output`, shortfall);
  }

  /** Gives an input its role in the trigger, and gives its id. */
  drive(port: unknown, role: InputNode['role'], what: string): number | undefined {
    const input = this.input(port, what);
    if (input !== undefined) input.role = role;
    return input?.id;
  }
}
