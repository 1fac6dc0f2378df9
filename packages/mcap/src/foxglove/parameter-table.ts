import { fromJson, type Parameter } from './parameters.ts';
import type { Changes } from './protocol.ts';
import { Level, type Viewer } from './viewer.ts';

const MAX_WAITING = 64;

/** A `setParameters` that the run has not answered yet. */
interface Request {
  readonly viewer: Viewer;
  readonly id: unknown;
  readonly changes: Changes;
}

/** The server's copy of the parameters, so that it can answer while the caller's thread is busy. */
export class ParameterTable {
  private readonly byName: Map<unknown, Parameter>;
  /** The first is with the run, and the others wait for it. */
  private readonly requests: Request[] = [];

  constructor(
    parameters: readonly Parameter[],
    private readonly viewers: ReadonlySet<Viewer>,
    private readonly change: (changes: Changes) => void,
  ) {
    this.byName = new Map(parameters.map((it) => [it.name, it]));
  }

  /** No names stand for all, here and in `subscribe` and `unsubscribe`. */
  get(viewer: Viewer, names: readonly unknown[], id?: unknown): void {
    const parameters = this.named(names)
      .filter(({ value }) => value !== undefined)
      .map(({ name, value }) => ({ name, value }));
    viewer.send({ op: 'parameterValues', parameters, id });
  }

  subscribe(viewer: Viewer, names: readonly unknown[]): void {
    for (const { name } of this.named(names)) viewer.parameters.add(name);
  }

  unsubscribe(viewer: Viewer, names: readonly unknown[]): void {
    for (const { name } of this.named(names)) viewer.parameters.delete(name);
  }

  set(viewer: Viewer, parameters: readonly unknown[], id: unknown): void {
    const changes = parameters.map((parameter) => {
      const { name, value, type } = Object(parameter);
      if (typeof name !== 'string' || value === undefined)
        throw new Error('each parameter needs a name and a value');
      if (type === 'byte_array')
        return [name, new Uint8Array(Buffer.from(String(value), 'base64'))] as const;
      return [name, fromJson(value, this.byName.get(name))] as const;
    });
    if (this.requests.length === MAX_WAITING) throw new Error('too many changes are waiting');
    if (this.requests.length === 0) this.change(changes);
    this.requests.push({ viewer, id, changes });
  }

  /** Takes the run's answer. The viewer gets the values as they now are, changed or not. */
  settle(problems: readonly string[]): void {
    const { viewer, id, changes } = this.requests.shift() as Request;
    for (const problem of problems) viewer.tell(Level.Error, `Not changed: ${problem}`);
    const names = changes.map(([name]) => name);
    if (id !== undefined) this.get(viewer, names, id);
    if (this.requests.length > 0) this.change(this.requests[0].changes);
  }

  /** Takes a new value, whoever has set it. Each replica of a stage reports it. */
  update(parameter: Parameter): void {
    const { name, value } = parameter;
    const isSame = JSON.stringify(this.byName.get(name)?.value) === JSON.stringify(value);
    this.byName.set(name, parameter);
    if (isSame) return;
    for (const viewer of this.viewers) if (viewer.parameters.has(name)) this.get(viewer, [name]);
  }

  private named(names: readonly unknown[]): Parameter[] {
    if (names.length === 0) return [...this.byName.values()];
    return [...new Set(names)].flatMap((name) => this.byName.get(name) ?? []);
  }
}
