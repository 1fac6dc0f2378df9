import { limits } from '@hsdk/graph';
import { isCount } from '@hsdk/graph/backend';
import type { SelectorRule } from './rule.ts';

/** The samples between two anchors, and some on either side. */
export const bracketedWindow: SelectorRule<'bracketedWindow'> = {
  options: ['lookbehind', 'lookahead'],
  read(selector, reader) {
    const count = (option: 'lookbehind' | 'lookahead'): number => {
      const value = selector[option];
      if (isCount(value, 0)) return value + 0;
      const required = `an integer from 0 to ${limits.queueDepth}, as in { ${option}: 2 }`;
      return reader.refuse('TEMPORAL_BRACKET_INVALID', option, value, required) ?? 0;
    };
    const lookbehind = count('lookbehind');
    const lookahead = count('lookahead');
    return {
      planned: { kind: 'bracketedWindow', lookbehind, lookahead },
      picks: 'span',
      looksAhead: true,
      margin: lookbehind + lookahead,
    };
  },
};
