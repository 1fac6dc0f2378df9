import type { Trigger } from '@hsdk/graph';
import type { PlannedTrigger } from '../../plan-graph.ts';
import type { Rules } from '../reader.ts';
import { onAligned } from './on-aligned.ts';
import { onAnyInput } from './on-any-input.ts';
import { onClock } from './on-clock.ts';
import { onEach } from './on-each.ts';
import { onNotified } from './on-notified.ts';
import { onPredicate } from './on-predicate.ts';
import { onReady } from './on-ready.ts';
import { onTimer } from './on-timer.ts';
import { onWindow } from './on-window.ts';

/** Every trigger. */
export const triggerRules: Rules<Trigger, PlannedTrigger | undefined> = {
  onAnyInput,
  onEach,
  onWindow,
  onAligned,
  onClock,
  onPredicate,
  onTimer,
  onNotified,
  onReady,
};
