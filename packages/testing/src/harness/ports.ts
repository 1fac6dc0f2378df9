import { RuntimeError, suggest } from '@hsdk/diagnostics';
import { isPlainObject } from '@hsdk/graph/add-on';

/** An operator's ports as its handle shows them: each field a port, or an array or record of them. */
export type Fields = ReadonlyMap<string, object>;

/** Mirrors the fields that hold one class of port, with `visit`'s answer in each port's place. */
export function mapPorts<Port extends object>(
  fields: Fields,
  kind: abstract new (...args: never[]) => Port,
  visit: (port: Port, field: string, key?: string) => unknown,
): Record<string, unknown> {
  const mirror: [string, unknown][] = [];
  for (const [field, held] of fields) {
    if (held instanceof kind) {
      mirror.push([field, visit(held, field)]);
      continue;
    }
    const ports = Array.isArray(held) || isPlainObject(held) ? Object.entries(held) : [];
    if (ports.length === 0 || !ports.every(([, port]) => port instanceof kind)) continue;
    const entries = ports.map(([key, port]) => [key, visit(port, field, key)] as const);
    mirror.push([
      field,
      Array.isArray(held) ? entries.map(([, it]) => it) : Object.fromEntries(entries),
    ]);
  }
  return Object.fromEntries(mirror);
}

/** What stands in one port's place in such a mirror. */
export function portIn<T>(mirror: object, field: string, key?: string): T {
  const held = Reflect.get(mirror, field);
  return key === undefined ? held : held?.[key];
}

/** Refuses samples for an input that does not exist, which would otherwise go unsent in silence. */
export function checkGiven(given: object, known: object, owner: string): void {
  const names = Object.keys(known);
  for (const [name, samples] of Object.entries(given)) {
    const held = Reflect.get(known, name);
    if (!names.includes(name)) {
      throw new RuntimeError('NotFound', `${owner} has no input '${name}'${suggest(name, names)}`);
    }
    if (held !== undefined) checkGiven(samples ?? {}, held, `${owner}.${name}`);
  }
}
