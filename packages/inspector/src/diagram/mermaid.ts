import type { PlanGraph } from '@hsdk/compile';
import { arrowOf, type Contents, captionOf, operatorKey, outlineOf, printable } from './outline.ts';

/**
 * Mermaid reads HTML, Markdown and directives even within quotes, but not from entities. It finds
 * the `$$` of maths in those too, so a zero-width space parts the two.
 */
function quote(...lines: string[]): string {
  const encode = (line: string): string =>
    printable(line)
      .replace(/\$(?=\$)/g, '$$\u200b')
      .replace(/[!-'*+/:-@[-`{-~\u200b]/g, (mark) => `#${mark.charCodeAt(0)};`);
  return `"${lines.map(encode).join('<br>')}"`;
}

function declare({ operators, groups }: Contents): string[] {
  const lines = [
    ...operators.map((it) => `${operatorKey(it.id)}[${quote(...captionOf(it))}]`),
    ...groups.flatMap((it) => [`subgraph ${it.key}[${quote(it.title)}]`, ...declare(it), 'end']),
  ];
  return lines.map((line) => `  ${line}`);
}

/** A plan as a Mermaid flowchart. */
export function toMermaid(graph: PlanGraph): string {
  const arrows = graph.flows.map((flow) => {
    const { from, to, label, isSide, crossesThreads } = arrowOf(graph, flow);
    const solid = crossesThreads ? '==>' : '-->';
    return `  ${from} ${isSide ? '-.->' : solid}|${quote(label)}| ${to}`;
  });
  return ['flowchart LR', ...declare(outlineOf(graph)), ...arrows].join('\n');
}
