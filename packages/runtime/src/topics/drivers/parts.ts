import type { PlanGraph, PlannedEndpoint } from '@hsdk/compile';
import type { Node } from '../../kernel/node.ts';
import type { Report } from '../ends/topic-end.ts';
import type { Transport } from '../transport.ts';

/** What an endpoint's driver is made from. */
export interface DriverParts {
  readonly graph: PlanGraph;
  readonly endpoint: PlannedEndpoint;
  readonly node: Node;
  readonly transport: Transport;
  readonly report: Report;
  /** Aborts when the run begins to drain. */
  readonly draining: AbortSignal;
  /** Whether the run has failed, whatever the cause. */
  hasFailed(): boolean;
}
