import { describeValue } from '@hsdk/diagnostics';
import { limits } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/add-on';
import type { ExecutionPlan } from '../execution-plan.ts';
import { type PlanDocument, planFormat } from '../plan/document.ts';
import { parseDocument, refuseDocument } from '../plan/read-document.ts';

/** The lists of a plan whose records have names, and the key of each name. */
const nameKeys = {
  operators: 'path',
  inputs: 'path',
  outputs: 'path',
  clocks: 'name',
  partitions: 'name',
} as const;

const maxNesting = 16;
/** The longest path that a graph can give. A few bytes of id repeat a name, so it needs a bound. */
const maxPathLength = (limits.nameLength + 1) * (limits.nesting + 2);

/** A plan's JSON, which may be damaged: it checks each list and id as that is read. */
export class ParsedPlan {
  readonly document: PlanDocument;

  constructor(
    plan: ExecutionPlan | string,
    private readonly which: string,
  ) {
    const text = typeof plan === 'object' && typeof plan?.json === 'function' ? plan.json() : plan;
    if (typeof text !== 'string') this.refuse(`it is ${describeValue(plan)}`);
    this.document = parseDocument(text, (reason) => this.refuse(reason)) as PlanDocument;
    const format = this.document?.format;
    if (format !== planFormat) {
      this.refuse(`its format is ${describeValue(format)}, not "${planFormat}"`);
    }
    this.checkNesting(this.document, 0);
  }

  refuse(reason: string): never {
    refuseDocument(
      `diffPlans() cannot read the ${this.which} plan: ${reason}; pass a plan, or the text from its json()`,
    );
  }

  /** Gives back a list of records. */
  records<T>(list: readonly T[], what: string): readonly T[] {
    if (Array.isArray(list) && list.every(isPlainObject)) return list as readonly T[];
    this.refuse(`${what} is not a list of records`);
  }

  /** The name behind an id. */
  name(list: keyof typeof nameKeys, id: number): string {
    const records = this.document[list] as unknown as Record<string, unknown>[] | undefined;
    const name = typeof id === 'number' ? records?.[id]?.[nameKeys[list]] : undefined;
    if (typeof name === 'string' && name.length <= maxPathLength) return name;
    this.refuse(`${list}[${describeValue(id)}] is missing, or has no ${nameKeys[list]}`);
  }

  /** The paths behind a list of inputs' ids. */
  inputPaths(ids: readonly number[], what: string): string[] {
    if (!Array.isArray(ids)) this.refuse(`${what} is not a list of ids`);
    return ids.map((id) => this.name('inputs', id));
  }

  private checkNesting(value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null) return;
    if (depth > maxNesting) this.refuse(`it is nested over ${maxNesting} deep`);
    for (const item of Object.values(value)) this.checkNesting(item, depth + 1);
  }
}
