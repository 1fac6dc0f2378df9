import { compile } from '@hsdk/compile';
import { Graph, RealtimeClock } from '@hsdk/graph';
import { nsEach } from '../harness/meters.ts';
import type { Contender, Row } from '../harness/row.ts';
import { atMost, within } from '../harness/targets.ts';
import { Counter } from './integers.ts';
import { relayClasses } from './relays.ts';

/** Which operator feeds the one at an index. Index 0 is the source. */
type Feeder = (index: number) => number;

/** 1 to `count`, in an order that is scrambled and the same every time. */
function shuffled(count: number): number[] {
  const key = (index: number): number => Math.imul(index, 0x9e3779b1);
  return Array.from({ length: count }, (_, index) => index + 1).sort((a, b) => key(a) - key(b));
}

/** Gives how many operators the plan holds. */
function composeAndCompile(flowOrder: readonly number[], feeder: Feeder): number {
  const graph = new Graph('large', { defaultClock: new RealtimeClock() });
  const source = graph.op(Counter, 'source', 1);
  const relays = flowOrder.map((_, index) => graph.op(relayClasses[index % 8], `relay${index}`));
  const all = [source, ...relays];
  for (const index of flowOrder) graph.addFlow(all[feeder(index)].out, relays[index - 1].in);
  const plan = compile(graph);
  plan.requireNoErrors();
  return plan.graph().operators.length;
}

/** Spreads the operators over `graphs` graphs, so that every contender handles equally many. */
function inGraphs(graphs: number, feeder: Feeder): Contender {
  return async (size) => {
    const each = Math.ceil(size / 10) * (10 / graphs);
    const flowOrder = shuffled(each - 1);
    const { figure, result } = await nsEach(graphs, () => {
      let operators = 0;
      for (let made = 0; made < graphs; made++) operators += composeAndCompile(flowOrder, feeder);
      return operators;
    });
    return { figure: figure / 1e6, result };
  };
}

/** The row for one shape of graph. Linear time makes the larger cost 10 times the smaller. */
export function compileRow(shape: string, feeder: Feeder): Row {
  return {
    work: `compose and compile ${shape}, with its flows added in scrambled order`,
    unit: 'ms a graph',
    size: { full: 10_000, quick: 10_000 },
    repeats: { full: 5, quick: 1 },
    contenders: {
      '1,000 operators': inGraphs(10, feeder),
      '10,000 operators': inGraphs(1, feeder),
    },
    expected: (size) => Math.ceil(size / 10) * 10,
    targets: [atMost('10,000 operators', 1000), within('10,000 operators', 15, '1,000 operators')],
  };
}
