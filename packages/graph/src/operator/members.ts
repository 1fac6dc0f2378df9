import { checkLabel, checkName } from '../names.ts';
import { isPlainObject } from '../plain-object.ts';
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

function isPort(value: unknown): value is Input | Output {
  return value instanceof Input || value instanceof Output;
}

function isMember(value: unknown): value is Member {
  return isPort(value) || value instanceof Inbox || value instanceof Param;
}

function itemsOf(group: unknown): readonly unknown[] {
  if (Array.isArray(group)) return group;
  return isPlainObject(group) ? Object.values(group) : [];
}

/** The members of an operator or a reusable graph, by name, in the order they were declared. */
export class Members {
  /** What its handle shows: a port, or an array or record of ports, under each property. */
  readonly properties: Map<string, object> = new Map();
  private readonly names: Map<Member, string> = new Map();
  /** The arrays and records that hold more than ports. */
  private readonly others: [string, object][] = [];

  constructor(
    private readonly owner: object,
    private readonly ownerName: string,
  ) {
    this.take(Object.entries(owner));
  }

  /** Names the members that were put into fields since, as `setup` may do. */
  takeNewFields(): void {
    this.take(Object.entries(this.owner).filter(([, value]) => this.holdsUnnamed(value)));
  }

  private take(fields: readonly [string, unknown][]): void {
    const groups: [string, object][] = [];
    for (const [field, value] of fields) {
      if (isPort(value)) this.properties.set(field, value);
      if (isMember(value)) this.add(value, field);
      else if (Array.isArray(value) || isPlainObject(value)) groups.push([field, value]);
    }
    // After the plain fields, so that a port which is also listed in an array keeps its own name.
    for (const [field, group] of groups) {
      if (!itemsOf(group).every(isPort)) {
        this.others.push([field, group]);
        continue;
      }
      this.properties.set(field, group);
      for (const [key, port] of Object.entries(group)) this.add(port, `${field}[${key}]`);
    }
  }

  /** Takes a port that `setup` declared. */
  declare(port: Input | Output, name: string | undefined): void {
    if (name === undefined && !this.names.has(port)) this.takeNewFields();
    if (name === undefined && this.names.has(port)) return;
    checkName(name, `a port of ${this.ownerName} that is not a field`, 'GRAPH_PORT_NAME_INVALID');
    this.names.set(port, name);
    this.properties.set(name, port);
  }

  /** Refuses a member that was not made for this instance, or not by this copy of the package. */
  checkOwn(created: ReadonlySet<object>): void {
    for (const member of created) {
      if (isMember(member)) continue;
      const message = `${this.ownerName} makes a port or parameter with another copy of @hsdk/graph`;
      throw refusal('Incompatible', 'GRAPH_PACKAGE_MIXED', message);
    }
    for (const [member, name] of this.names) {
      if (created.has(member)) continue;
      const message = `${this.ownerName}.${name} was made outside the operator, so its instances would share it; make it in the field`;
      throw refusal('InvalidArgument', 'GRAPH_PORT_SHARED', message);
    }
  }

  /** Refuses two members under one name, and a member that is held where it gets none. */
  checkNames(): void {
    const seen = new Set<string>();
    for (const name of this.names.values()) {
      if (seen.has(name)) {
        const message = `${this.ownerName} has two members named '${name}'; rename one`;
        throw refusal('DuplicateName', 'GRAPH_PORT_NAME_INVALID', message);
      }
      seen.add(name);
    }
    for (const [field, group] of this.others) {
      if (!itemsOf(group).some((item) => this.holdsUnnamed(item))) continue;
      const message = `${this.ownerName}.${field} holds a port, inbox or parameter that gets no name; give it a field, or name a port in setup()`;
      throw refusal('InvalidArgument', 'GRAPH_PORT_NAME_INVALID', message);
    }
  }

  /** The members of one class. */
  of<M extends Member>(kind: abstract new (...args: never[]) => M): Named<M>[] {
    const found: Named<M>[] = [];
    for (const [member, name] of this.names)
      if (member instanceof kind) found.push({ name, member });
    return found;
  }

  /** Whether a value is a member that has no name, or an array or record that holds one. */
  private holdsUnnamed(value: unknown): boolean {
    const isUnnamed = (item: unknown): boolean => isMember(item) && !this.names.has(item);
    return isUnnamed(value) || itemsOf(value).some(isUnnamed);
  }

  private add(member: Member, name: string): void {
    checkLabel(name, `a member of ${this.ownerName}`, 'GRAPH_PORT_NAME_INVALID');
    if (!this.names.has(member)) this.names.set(member, name);
  }
}
