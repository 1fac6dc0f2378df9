import type { Diagnostic, DiagnosticSource } from '../records/diagnostic.ts';

/** The names behind a plan's dense ids, as `plan.graph()` gives them. */
export interface GraphNames {
  /** The graph's name. */
  readonly name: string;
  /** The operators, by id. */
  readonly operators: readonly { readonly path: string }[];
  /** The inputs, by id. A port's path is `operatorPath.port`. */
  readonly inputs: readonly { readonly path: string }[];
  /** The outputs, by id. */
  readonly outputs: readonly { readonly path: string }[];
  /** The flows by id, each with the ids of its two ports. */
  readonly flows: readonly { readonly output: number; readonly input: number }[];
  /** The threads, by id. */
  readonly partitions: readonly { readonly name: string }[];
  /** The clocks, by id. */
  readonly clocks: readonly { readonly name: string }[];
}

type Kind = keyof DiagnosticSource;
type Names = Partial<Record<Kind, string>>;

const kinds: readonly Kind[] = ['operator', 'output', 'input', 'flow', 'partition', 'clock'];

function lookUp(kind: Kind, id: number, view: GraphNames): string | undefined {
  if (kind === 'partition' || kind === 'clock') return view[`${kind}s`][id]?.name;
  if (kind !== 'flow') return view[`${kind}s`][id]?.path;
  const flow = view.flows[id];
  return flow && `${view.outputs[flow.output]?.path} -> ${view.inputs[flow.input]?.path}`;
}

/** Names each part of a source: from the view, else from `known`, else by its id. */
export function nameSource(
  source: DiagnosticSource,
  view?: GraphNames,
  known: Names = {},
): string[] {
  const parts = kinds.flatMap((kind) => {
    const id = source[kind];
    const resolved =
      id === undefined ? undefined : ((view && lookUp(kind, id, view)) ?? known[kind] ?? `#${id}`);
    const name = resolved ?? (kind === 'operator' ? known.operator : undefined);
    return name === undefined ? [] : [{ kind, name }];
  });
  // A port's path already says which operator it is on.
  const isImplied = (name: string): boolean =>
    parts.some((part) => part.kind.endsWith('put') && part.name.startsWith(`${name}.`));
  return parts
    .filter(({ kind, name }) => kind !== 'operator' || !isImplied(name))
    .map(({ kind, name }) => `${kind} ${name}`);
}

/** Names what a record is about, falling back on the names in its detail. */
export function nameSubject({ source, detail }: Diagnostic, view?: GraphNames): string[] {
  const { operatorPath: operator, port } = detail ?? {};
  const path = operator && port && !port.startsWith(`${operator}.`) ? `${operator}.${port}` : port;
  const kind = source.input !== undefined ? 'input' : 'output';
  const names = nameSource(source, view, { operator, [kind]: path });
  return port === undefined || source[kind] !== undefined ? names : [...names, `port ${port}`];
}
