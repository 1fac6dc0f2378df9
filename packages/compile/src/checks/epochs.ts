import type { Draft } from '../draft/draft.ts';
import type { OperatorNode } from '../draft/nodes.ts';

/** For each epoch that some times may count from, the name of a clock that has it. */
type Epochs = ReadonlyMap<string, string>;

/** Two epochs show a mixture as well as more do, and keep the pass linear. */
function union(all: readonly Epochs[]): Epochs {
  return new Map([...new Map(all.flatMap((epochs) => [...epochs]))].slice(0, 2));
}

function epochOf({ clocks }: Draft, { clock }: OperatorNode): Epochs {
  if (clock === null) return new Map();
  const { name, source } = clocks[clock];
  // Without `epochNs`, a clock takes the first stamp that it is given.
  const epoch = source.kind === 'realtime' ? 'start' : `${source.epochNs ?? `clock ${clock}`}`;
  return new Map([[epoch, name]]);
}

function quote(epochs: Epochs): string {
  return Array.from(epochs.values(), (name) => `'${name}'`).join(' and ');
}

/**
 * A capture time is never converted between clocks. Reports where one would be compared with a
 * time from another epoch, or be taken for one.
 */
export function checkEpochs(draft: Draft): void {
  if (draft.clocks.length < 2) return;
  /** What each operator's activation times, and so the capture times it emits, count from. */
  const stamped = new Map<OperatorNode, Epochs>();
  const stampsOf = (operator: OperatorNode): Epochs => stamped.get(operator) as Epochs;
  for (const operator of draft.operators) {
    const own = epochOf(draft, operator);
    const drivers = operator.drivingFlows().map(({ from }) => stampsOf(from.operator));
    const reference = drivers.length > 0 ? union(drivers) : own;
    const compared = operator.inputs.flatMap(({ flow, role, selection }) =>
      flow && !flow.view.feedback && (selection || role === 'member')
        ? [stampsOf(flow.from.operator)]
        : [],
    );
    if (operator.maxStartDelay) compared.push(own);
    const mixture = union([reference, ...compared]);
    if (compared.length === 0 || mixture.size < 2) {
      stamped.set(operator, reference);
      refuseCrossings(draft, operator, own);
      continue;
    }
    // With no epochs, the operators downstream do not report the same fault again.
    stamped.set(operator, new Map());
    const message = `${operator.path} compares times from clocks ${quote(mixture)}, whose epochs may differ.`;
    draft.problems.report('TEMPORAL_CLOCKS_MIXED', operator, message);
  }
}

function refuseCrossings(draft: Draft, operator: OperatorNode, own: Epochs): void {
  for (const { flow } of operator.inputs) {
    if (flow === null) continue;
    const both = union([epochOf(draft, flow.from.operator), own]);
    if (both.size < 2) continue;
    const message = `${flow.from.path} and ${flow.to.path} are on clocks ${quote(both)}, whose epochs may differ.`;
    draft.problems.report('TEMPORAL_EPOCH_CROSSED', flow, message);
  }
}
