import type { GraphView } from '@hsdk/graph';
import type { Settings } from '../options.ts';
import type { PlannedEndpoint, PlannedPartition } from '../plan-graph.ts';
import type { FlowNode, InputNode, OperatorNode, OutputNode } from './nodes.ts';
import type { Problems } from './problems.ts';

/** A plan in the making, which the passes share. Every list is in order of id. */
export interface Draft {
  readonly view: GraphView;
  readonly settings: Settings;
  readonly problems: Problems;
  readonly operators: OperatorNode[];
  readonly inputs: InputNode[];
  readonly outputs: OutputNode[];
  readonly flows: FlowNode[];
  readonly clocks: GraphView['clocks'];
  readonly clockIds: ReadonlyMap<string | undefined, number>;
  readonly partitions: PlannedPartition[];
  readonly endpoints: PlannedEndpoint[];
  memoryBytes: number;
}
