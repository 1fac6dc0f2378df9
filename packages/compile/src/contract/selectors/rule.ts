import type { Selector } from '@hsdk/graph';
import type { Selection } from '../../draft/selection.ts';
import type { Rule } from '../reader.ts';

/** Reads one kind of selector. */
export type SelectorRule<K extends Selector['kind']> = Rule<
  Extract<Selector<unknown>, { kind: K }>,
  Selection
>;
