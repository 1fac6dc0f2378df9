import type { Selector } from '@hsdk/graph';
import type { Selection } from '../../draft/selection.ts';
import type { Rules } from '../reader.ts';
import { bracketedWindow } from './bracketed-window.ts';
import { drainAll } from './drain-all.ts';
import { exact } from './exact.ts';
import { latestWithin } from './latest-within.ts';
import { nearestWithin } from './nearest-within.ts';
import { previous } from './previous.ts';

/** Every selector. */
export const selectorRules: Rules<Selector<unknown>, Selection> = {
  exact,
  latestWithin,
  nearestWithin,
  drainAll,
  bracketedWindow,
  previous,
};
