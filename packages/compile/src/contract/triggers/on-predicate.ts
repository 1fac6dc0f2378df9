import type { ClockTrigger, EachTrigger } from '@hsdk/graph';
import type { PlannedTrigger } from '../../plan-graph.ts';
import { isAsyncFunction } from '../async-function.ts';
import type { Rules } from '../reader.ts';
import { onClock } from './on-clock.ts';
import { onEach } from './on-each.ts';
import type { TriggerRule } from './rule.ts';

const token = 'TEMPORAL_PREDICATE_INVALID';
const innerRules: Rules<EachTrigger | ClockTrigger, PlannedTrigger | undefined> = {
  onEach,
  onClock,
};

/** Plans the inner trigger, and marks the operator as having a predicate. */
export const onPredicate: TriggerRule<'onPredicate'> = {
  options: ['evaluateOn', 'when', 'firing'],
  read({ evaluateOn, when, firing = 'risingEdge' }, reader) {
    if (typeof when !== 'function') reader.refuse(token, "onPredicate's when", when, 'a function');
    if (isAsyncFunction(when)) {
      reader.report(token, "onPredicate's when cannot be async, since a promise is always true");
    }
    if (firing === 'risingEdge' || firing === 'everyTrue') reader.operator.predicate = firing;
    else reader.refuse(token, "onPredicate's firing", firing, "'risingEdge' or 'everyTrue'");
    return reader.byKind(innerRules, evaluateOn, token, "onPredicate's evaluateOn");
  },
};
