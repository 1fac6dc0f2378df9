import type { GraphSketch, OperatorSketch, TriggerSketch } from '@hsdk/testing';

/** What the rules for a full input need to know of its flow. */
export interface Label {
  /** By the sources that drive its producer. */
  readonly pacing: 'unpaced' | 'paced' | 'live';
  /** Whether to drop a needed sample fails the run. */
  readonly lossless: boolean;
  /** The most complete sets, or anchors whose wait is over, that may pile up in it. */
  readonly backlog: number;
}

/** Whether an input's samples make candidates. */
export function drives({ contract }: OperatorSketch, port: number): boolean {
  return contract.inputs[port].selector === undefined || contract.trigger.kind === 'onAnyInput';
}

/** The triggers of the sources that drive an operator. */
function sourcesOf(graph: GraphSketch, index: number): TriggerSketch['kind'][] {
  const operator = graph[index];
  const driving = operator.flows.flatMap(({ from }, port) =>
    from && drives(operator, port) ? [from[0]] : [],
  );
  if (driving.length === 0) return [operator.contract.trigger.kind];
  return driving.flatMap((producer) => sourcesOf(graph, producer));
}

const isRecorded = (kind: TriggerSketch['kind']): boolean =>
  kind === 'onReady' || kind === 'onTimer';

function backlogOf(graph: GraphSketch, index: number, port: number): number {
  const { contract, flows } = graph[index];
  const { from, queueDepth, queuePolicy } = flows[port];
  const waits = ['onAligned', 'onWindow'].includes(contract.trigger.kind);
  if (!from || queueDepth !== undefined || !waits || !drives(graph[index], port)) return Infinity;
  if (queuePolicy === 'dropOldest')
    return Math.max(2, graph[from[0]].outputs[from[1]].maxEmits ?? 1);
  return graph[from[0]].outputs[from[1]].payload === 'tensor' ? 8 : Infinity;
}

/** Works out the label of one input's flow from the sketch. */
export function labelOf(graph: GraphSketch, index: number, port: number): Label {
  const { from, queuePolicy } = graph[index].flows[port];
  const sources = from ? sourcesOf(graph, from[0]) : [];
  const isUnpaced = sources.every((kind) => kind === 'onReady');
  return {
    pacing: isUnpaced ? 'unpaced' : sources.every(isRecorded) ? 'paced' : 'live',
    lossless:
      queuePolicy !== 'dropOldest' && [...sources, ...sourcesOf(graph, index)].every(isRecorded),
    backlog: backlogOf(graph, index, port),
  };
}
