import type { PlanGraph } from '@hsdk/compile';
import { arrowOf, type Contents, captionOf, operatorKey, outlineOf, printable } from './outline.ts';

/** Graphviz reads escapes such as `\N`, and HTML entities, within quotes. */
function quote(...lines: string[]): string {
  const encode = (line: string): string =>
    printable(line).replace(/[\\"]/g, '\\$&').replaceAll('&', '&amp;');
  return `"${lines.map(encode).join('\\n')}"`;
}

function declare({ operators, groups }: Contents): string[] {
  const lines = [
    ...operators.map((it) => `${operatorKey(it.id)} [label=${quote(...captionOf(it))}];`),
    ...groups.flatMap((it) => [
      `subgraph cluster_${it.key} {`,
      `  label=${quote(it.title)}; style=${it.kind === 'thread' ? 'rounded' : 'dashed'};`,
      ...declare(it),
      '}',
    ]),
  ];
  return lines.map((line) => `  ${line}`);
}

/** A plan in the DOT language of Graphviz. */
export function toDot(graph: PlanGraph): string {
  const arrows = graph.flows.map((flow) => {
    const { from, to, label, isSide, crossesThreads } = arrowOf(graph, flow);
    const style = `${isSide ? ', style=dashed' : ''}${crossesThreads ? ', penwidth=2.5' : ''}`;
    const rank = flow.feedback ? ', constraint=false' : '';
    return `  ${from} -> ${to} [label=${quote(label)}${style}${rank}];`;
  });
  return [
    `digraph ${quote(graph.name)} {`,
    '  rankdir=LR; fontname=Helvetica;',
    '  node [shape=box, style=rounded, fontname=Helvetica];',
    '  edge [fontname=Helvetica, fontsize=10];',
    ...declare(outlineOf(graph)),
    ...arrows,
    '}',
  ].join('\n');
}
