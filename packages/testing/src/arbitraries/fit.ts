import type { QueuePolicy } from '@hsdk/graph';
import type {
  Arrival,
  ContractSketch,
  FlowSketch,
  GraphSketch,
  InputRules,
  OperatorSketch,
} from '../sketch/sketch.ts';
import { compact } from './choices.ts';

/** The choices for a flow, made before anything is known of its ends. */
interface FlowParts {
  /** Counts back through the outputs of the earlier operators. */
  readonly source: number;
  /** Its depth above the floor; undefined leaves that to the compiler. */
  readonly spare: number | undefined;
  readonly queuePolicy: QueuePolicy | undefined;
  readonly retain: number | undefined;
  readonly unconnected: boolean | undefined;
}

/** The choices for an operator. Each is drawn alone, so that each can shrink alone. */
export interface Parts extends Omit<OperatorSketch, 'flows'> {
  readonly flows: readonly FlowParts[];
  readonly schedule: readonly Arrival[];
}

function fitFlow(
  parts: FlowParts,
  port: number,
  rules: InputRules,
  earlier: GraphSketch,
): FlowSketch {
  const { selector, otherwise } = rules;
  if (parts.unconnected && port > 0 && selector && otherwise !== 'skip') return {};
  const ends = earlier.flatMap(({ outputs }, at) => outputs.map((_, out) => [at, out] as const));
  const from = ends[ends.length - 1 - ((parts.source + port) % ends.length)];
  const { payload, maxEmits = 1 } = earlier[from[0]].outputs[from[1]];
  const isTensor = payload === 'tensor';
  const margin =
    selector?.kind === 'bracketedWindow' ? selector.lookbehind + selector.lookahead : 0;
  // The compiler will not guess how many tensors a batch may hold.
  const spare = parts.spare ?? (isTensor && selector?.kind === 'drainAll' ? 8 : undefined);
  return compact({
    from,
    queueDepth: spare === undefined ? undefined : Math.max(maxEmits, margin + 1) + spare,
    queuePolicy: parts.queuePolicy,
    retain: isTensor ? parts.retain : undefined,
  });
}

/** Gives an end to an operator that might go on for ever. */
function finite(contract: ContractSketch, calls: number): ContractSketch {
  const { kind } = contract.trigger;
  if (kind !== 'onReady' && kind !== 'onClock') return contract;
  // Its inputs end it, unless their producers are held until it emits something that it never will.
  if (kind === 'onClock' && contract.inputs.length > 0) return { completeAfter: 40, ...contract };
  const completeAfter = Math.max(1, calls);
  return compact({ ...contract, predicate: undefined, maxStartDelay: undefined, completeAfter });
}

function fitOperator(parts: Parts, earlier: GraphSketch): OperatorSketch {
  const { contract, schedule, steps, finish } = parts;
  const flows = contract.inputs.map((rules, port) =>
    fitFlow(parts.flows[port % parts.flows.length], port, rules, earlier),
  );
  const outputs = parts.outputs.map((output) => {
    const from = flows[output.forwards ?? -1]?.from;
    const forwards = from && earlier[from[0]].outputs[from[1]].payload === 'tensor';
    return compact({
      ...output,
      ...(forwards ? { payload: 'tensor' as const } : { forwards: undefined }),
    });
  });
  const isScheduled = ['onTimer', 'onNotified', 'onReady'].includes(contract.trigger.kind);
  return compact({
    contract: finite(contract, schedule.length),
    flows,
    outputs,
    schedule: isScheduled ? schedule : undefined,
    steps,
    finish,
  });
}

/** Makes the least changes to drawn operators by which they form a finite graph that compiles. */
export function fit(operators: readonly Parts[]): GraphSketch {
  const graph: OperatorSketch[] = [];
  for (const parts of operators) graph.push(fitOperator(parts, graph));
  return graph;
}
