import type { GraphView, OperatorView } from '@hsdk/graph';
import TinyQueue from 'tinyqueue';

/** Orders texts by code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

interface Vertex {
  readonly view: OperatorView;
  readonly downstream: Vertex[];
  waitingFor: number;
}

/** The operators in topological order, ties by path, whatever order they were authored in. */
export function canonicalOrder({ operators, flows }: GraphView): OperatorView[] {
  const vertices = new Map<string, Vertex>();
  for (const view of operators) vertices.set(view.path, { view, downstream: [], waitingFor: 0 });
  for (const { from, to, feedback } of flows) {
    if (feedback) continue;
    const consumer = vertices.get(to.operator) as Vertex;
    consumer.waitingFor++;
    vertices.get(from.operator)?.downstream.push(consumer);
  }
  const ready = new TinyQueue(
    [...vertices.values()].filter(({ waitingFor }) => waitingFor === 0),
    (a, b) => compareText(a.view.path, b.view.path),
  );
  const ordered: OperatorView[] = [];
  for (let next = ready.pop(); next !== undefined; next = ready.pop()) {
    ordered.push(next.view);
    for (const consumer of next.downstream) if (--consumer.waitingFor === 0) ready.push(consumer);
  }
  return ordered;
}
