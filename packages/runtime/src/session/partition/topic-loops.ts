import type { PlanGraph } from '@hsdk/compile';
import type { ClockSource } from '@hsdk/graph';

/**
 * Explains the first topic that a simulated run sends to itself and must have back in time: in a
 * loop, or for a side input. Its samples take real time, during which simulated time races on.
 */
export function racingTopic(graph: PlanGraph, sources: readonly ClockSource[]): string | undefined {
  const { operators, inputs, outputs, flows, endpoints = [] } = graph;
  if (!operators.some(({ clock }) => sources[clock ?? -1]?.kind === 'simulated')) return undefined;
  const exports = endpoints.filter(({ direction }) => direction === 'export');
  const importersOf = (exporter: number): number[] => {
    const uri = exports.find(({ operator }) => operator === exporter)?.uri;
    const imports = endpoints.filter((it) => it.direction === 'import' && it.uri === uri);
    return imports.map(({ operator }) => operator);
  };
  for (const { uri, operator: exporter } of exports) {
    const reached = new Set(importersOf(exporter));
    for (const id of reached) {
      for (const importer of importersOf(id)) reached.add(importer);
      for (const flow of operators[id].outputs.flatMap((output) => outputs[output].flows)) {
        const { operator, role, path } = inputs[flows[flow].input];
        if (operator === exporter || role === 'side') {
          return `The run exports ${uri} and imports it again for ${path}.`;
        }
        reached.add(operator);
      }
    }
  }
  return undefined;
}
