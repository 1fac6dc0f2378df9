import type { Draft } from '../draft/draft.ts';
import type { OperatorNode } from '../draft/nodes.ts';
import type { Pacing, PlannedEndpoint } from '../plan-graph.ts';

/** What is known of all the sources that drive an operator. */
interface Sources {
  readonly pacing: Pacing;
  /** Whether all are `onReady` or `onTimer`, as the readers of files are. */
  readonly areRecorded: boolean;
}

/** Labels each flow by the sources that drive its two ends. */
export function assignPacing({ operators, endpoints, flows }: Draft): void {
  const topics = new Map(endpoints.map((endpoint) => [endpoint.operator, endpoint]));
  const sources: Sources[] = [];
  for (const operator of operators) {
    const driving = operator.drivingFlows().map(({ from }) => sources[from.operator.id]);
    sources.push(
      driving.length > 0 ? combine(driving) : asSource(operator, topics.get(operator.id)),
    );
  }
  for (const flow of flows) {
    const producer = sources[flow.from.operator.id];
    const consumer = sources[flow.to.operator.id];
    flow.pacing = producer.pacing;
    flow.lossless =
      flow.view.queuePolicy === 'blocking' && producer.areRecorded && consumer.areRecorded;
  }
}

function asSource({ trigger }: OperatorNode, topic: PlannedEndpoint | undefined): Sources {
  switch (trigger.kind) {
    case 'onReady':
      return { pacing: 'unpaced', areRecorded: true };
    case 'onClock':
      return { pacing: 'live', areRecorded: false };
    case 'onNotified':
      return { pacing: topic?.policy === 'blocking' ? 'paced' : 'live', areRecorded: false };
    default:
      return { pacing: 'paced', areRecorded: true };
  }
}

function combine(all: readonly Sources[]): Sources {
  const has = (pacing: Pacing): boolean => all.some((it) => it.pacing === pacing);
  return {
    pacing: (['live', 'paced'] as const).find(has) ?? 'unpaced',
    areRecorded: all.every((it) => it.areRecorded),
  };
}
