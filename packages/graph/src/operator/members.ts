import { checkName } from '../names.ts';
import { Inbox } from '../ports/inbox.ts';
import { Input } from '../ports/input.ts';
import { Output } from '../ports/output.ts';
import { refusal } from '../refusal.ts';
import { Param } from './param.ts';

/** A port, inbox or parameter. */
export type Member = Input | Output | Inbox | Param;

/** A member with the name that it is bound under. */
export interface Named<M> {
  readonly name: string;
  readonly member: M;
}

/** Whether a value is an object literal, as opposed to an instance of a class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function isPort(value: unknown): value is Input | Output {
  return value instanceof Input || value instanceof Output;
}

/** The members of an operator or a reusable graph, by name, in the order they were declared. */
export class Members {
  /** What its handle shows: a port, or an array or record of ports, under each property. */
  readonly properties: Map<string, object> = new Map();
  private readonly names: Map<Member, string> = new Map();

  constructor(
    owner: object,
    private readonly ownerName: string,
  ) {
    const groups: [string, object][] = [];
    for (const [field, value] of Object.entries(owner)) {
      if (isPort(value)) this.properties.set(field, value);
      if (isPort(value) || value instanceof Inbox || value instanceof Param) this.add(value, field);
      else if (Array.isArray(value) || isPlainObject(value)) groups.push([field, value]);
    }
    // After the plain fields, so that a port which is also listed in an array keeps its own name.
    for (const [field, group] of groups) {
      if (!(Array.isArray(group) ? group : Object.values(group)).every(isPort)) continue;
      this.properties.set(field, group);
      for (const [key, port] of Object.entries(group)) this.add(port, `${field}[${key}]`);
    }
  }

  /** Takes a port that `setup` declared. */
  declare(port: Input | Output, name: string | undefined): void {
    if (name === undefined && this.names.has(port)) return;
    checkName(name, `a port of ${this.ownerName} that is not a field`, 'GRAPH_PORT_NAME_INVALID');
    this.names.set(port, name);
    this.properties.set(name, port);
  }

  /** Refuses two members under one name. */
  checkUnique(): void {
    const seen = new Set<string>();
    for (const name of this.names.values()) {
      if (seen.has(name)) {
        const message = `${this.ownerName} has two members named '${name}'; rename one`;
        throw refusal('DuplicateName', 'GRAPH_PORT_NAME_INVALID', message);
      }
      seen.add(name);
    }
  }

  /** The members of one class. */
  of<M extends Member>(kind: abstract new (...args: never[]) => M): Named<M>[] {
    const found: Named<M>[] = [];
    for (const [member, name] of this.names)
      if (member instanceof kind) found.push({ name, member });
    return found;
  }

  private add(member: Member, name: string): void {
    if (!this.names.has(member)) this.names.set(member, name);
  }
}
