import type { Selector } from '@hsdk/graph';
import type { InputNode } from '../../draft/nodes.ts';
import type { ContractReader } from '../reader.ts';
import { selectorRules } from '../selectors/table.ts';

/** Reads an input's selector, and checks that the trigger can serve it. */
export function readSelector(
  input: InputNode,
  selector: Selector<unknown>,
  reader: ContractReader,
): void {
  const token = 'TEMPORAL_SELECTOR_INVALID';
  const selection = reader.byKind(selectorRules, selector, token, 'its selector');
  const { trigger, inputs, hasValidTrigger } = reader.operator;
  input.selection = selection ?? null;
  if (selection === undefined || !hasValidTrigger) return;

  const { kind } = selection.planned;
  const takesTurns = trigger.kind === 'onAnyInput' && inputs.length > 1;
  if (input.role !== 'side' && !takesTurns) {
    reader.report('TEMPORAL_DRIVER_RESELECTED', `it drives ${trigger.kind}, and also has ${kind}`);
  } else if (takesTurns && selection.picks !== 'scalar') {
    reader.report('TEMPORAL_BATCH_UNDER_ANY_INPUT', `${kind} cannot be used under onAnyInput`);
  } else if (selection.looksAhead && trigger.kind !== 'onWindow') {
    const message = `${kind} needs later samples, and ${trigger.kind} does not wait for them`;
    const shortfall = { required: 'onWindow', provided: trigger.kind };
    reader.report('TEMPORAL_SELECTOR_NEEDS_WINDOW', message, shortfall);
  }
}
