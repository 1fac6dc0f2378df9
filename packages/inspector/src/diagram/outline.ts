import type { PlanGraph, PlannedFlow, PlannedOperator } from '@hsdk/compile';
import { escapeControls } from '@hsdk/diagnostics';

/** What is drawn inside one box, or at the top level. */
export interface Contents {
  readonly groups: Group[];
  readonly operators: PlannedOperator[];
}

/** A thread, or the part of an embedded graph that lies on one thread. */
export interface Group extends Contents {
  /** An identifier that is safe in every format. */
  readonly key: string;
  /** Whether it is a thread or an embedded graph. */
  readonly kind: 'thread' | 'graph';
  /** The name that is shown on it. */
  readonly title: string;
}

/** Nests a plan's operators: by thread if there are several, and then by embedded graph. */
export function outlineOf({ operators, partitions }: PlanGraph): Contents {
  const root: Contents = { groups: [], operators: [] };
  let count = 0;
  const enter = (parent: Contents, kind: Group['kind'], title: string): Group => {
    const known = parent.groups.find((group) => group.title === title);
    if (known) return known;
    const group = { key: `g${count++}`, kind, title, groups: [], operators: [] };
    parent.groups.push(group);
    return group;
  };
  for (const operator of operators) {
    const thread = `thread ${partitions[operator.partition].name}`;
    let place = partitions.length > 1 ? enter(root, 'thread', thread) : root;
    for (const name of operator.path.split('/').slice(0, -1)) place = enter(place, 'graph', name);
    place.operators.push(operator);
  }
  return root;
}

/** An operator's identifier, safe in every format. */
export function operatorKey(id: number): string {
  return `op${id}`;
}

/** An operator's own name, and a line on what it is and when it runs. */
export function captionOf({
  path,
  className,
  trigger,
  replicas,
}: PlannedOperator): [string, string] {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const facts = [className, replicas && `× ${replicas}`].filter(Boolean).join(' ');
  return [name, facts === '' ? trigger.kind : `${facts} · ${trigger.kind}`];
}

/** How a flow is drawn. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly isSide: boolean;
  readonly crossesThreads: boolean;
}

/** Says how to draw a flow. */
export function arrowOf({ inputs, outputs }: PlanGraph, flow: PlannedFlow): Arrow {
  const [output, input] = [outputs[flow.output], inputs[flow.input]];
  const policy = flow.policy === 'blocking' ? '' : `, ${flow.policy}`;
  return {
    from: operatorKey(output.operator),
    to: operatorKey(input.operator),
    label: `${output.name} → ${input.name} (${flow.feedback ? 'feedback, ' : ''}depth ${input.depth}${policy})`,
    isSide: input.role === 'side',
    crossesThreads: flow.carry === 'ring',
  };
}

/** Spells out what no format can show: controls, and the code points that XML forbids. */
export function printable(text: string): string {
  return escapeControls(text).replace(/\p{Noncharacter_Code_Point}/gu, '\uFFFD');
}
