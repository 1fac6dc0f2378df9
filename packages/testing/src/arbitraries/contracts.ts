import fc, { type Arbitrary } from 'fast-check';
import type {
  ContractSketch,
  InputRules,
  SelectorSketch,
  TriggerSketch,
} from '../sketch/sketch.ts';
import { among, compact, sometimes } from './choices.ts';

/** Options of {@link contracts}. */
export interface ContractOptions {
  /** The triggers to choose from; all unless given. One that is listed twice is twice as likely. */
  readonly triggers?: readonly TriggerSketch['kind'][];
  /** The most inputs that have a selector; 2 unless given. */
  readonly maxSides?: number;
}

const spansMs = [0, 100, 200, 500, 2000];
const latest = spansMs.map((maxAgeMs) => ({ kind: 'latestWithin', maxAgeMs }) as const);
const nearest = spansMs.map((maxSkewMs) => ({ kind: 'nearestWithin', maxSkewMs }) as const);
const brackets = [1, 0, 2].flatMap((lookbehind) =>
  [1, 0, 2].map((lookahead) => ({ kind: 'bracketedWindow', lookbehind, lookahead }) as const),
);
const scalars: SelectorSketch[] = [{ kind: 'exact' }, ...latest];
const atOnce: SelectorSketch[] = [...scalars, { kind: 'drainAll' }, { kind: 'drainAll' }];

const clauses = fc.record({
  maxStartDelay: sometimes(
    8,
    ...(['drop', 'drop', 'safeDefault', 'emitWitness'] as const).flatMap((policy) =>
      [0, 200].map((limitMs) => ({ limitMs, policy })),
    ),
    { limitMs: 500, policy: 'failRun' },
  ),
  resetAfterMs: sometimes(10, 100, 200, 5000),
  completeAfter: sometimes(6, 1, 2, 4),
  predicate: sometimes(
    15,
    ...(['everyTrue', 'risingEdge'] as const).flatMap((firing) =>
      [
        [false, true],
        [true, true, false],
      ].map((answers) => ({ firing, answers })),
    ),
  ),
});

function rules(selectors: readonly (SelectorSketch | undefined)[]): Arbitrary<InputRules> {
  const missing = [sometimes(20, 200, 1000), sometimes(40, 'skip', 'safeDefault')] as const;
  return fc.tuple(among(...selectors), ...missing).map(([selector, reuseMs, otherwise]) => {
    if (selector === undefined || selector.kind === 'drainAll') return compact({ selector });
    const reuses = selector.kind !== 'bracketedWindow';
    return compact({ selector, reuseMs: reuses ? reuseMs : undefined, otherwise });
  });
}

const triggers: { readonly [K in TriggerSketch['kind']]: readonly TriggerSketch[] } = {
  onEach: [{ kind: 'onEach' }],
  onAnyInput: [{ kind: 'onAnyInput' }],
  onWindow: [200, 0, 100, 500, 2000].map((maxWaitMs) => ({ kind: 'onWindow', maxWaitMs })),
  onAligned: [2, 2, 3].flatMap((members) =>
    [0, 100, 300].map((windowMs) => ({ kind: 'onAligned', members, windowMs }) as const),
  ),
  onClock: [100, 200, 300, 700].flatMap((periodMs) => [
    { kind: 'onClock', periodMs } as const,
    { kind: 'onClock', periodMs, startAtMs: 200 } as const,
  ]),
  onTimer: [{ kind: 'onTimer' }],
  onNotified: [{ kind: 'onNotified' }],
  onReady: [{ kind: 'onReady' }],
};

function inputsOf(trigger: TriggerSketch, sides: readonly InputRules[]): readonly InputRules[] {
  switch (trigger.kind) {
    case 'onAnyInput':
      return sides.length > 1 ? sides : [{}, ...sides];
    case 'onEach':
    case 'onWindow':
      return [{}, ...sides];
    case 'onAligned':
      return [...Array.from({ length: trigger.members }, () => ({})), ...sides.slice(1)];
    case 'onReady':
      // It would skip the same candidate for ever, without letting time move.
      return sides.map((it) => (it.otherwise === 'skip' ? { selector: it.selector } : it));
    default:
      return sides;
  }
}

function contractsOn(kind: TriggerSketch['kind'], maxSides: number): Arbitrary<ContractSketch> {
  const selectors =
    kind === 'onWindow'
      ? [...atOnce, ...nearest, ...brackets]
      : kind === 'onAnyInput'
        ? [...scalars.map(() => undefined), ...scalars]
        : atOnce;
  const sides = fc.noBias(fc.array(rules(selectors), { maxLength: maxSides, size: 'max' }));
  return fc.tuple(among(...triggers[kind]), sides, clauses).map(([trigger, sides, rest]) => {
    const predicate = kind === 'onEach' || kind === 'onClock' ? rest.predicate : undefined;
    return compact({ trigger, inputs: inputsOf(trigger, sides), ...rest, predicate });
  });
}

/** Contracts that compile, over every trigger, selector and policy. See `buildContract`. */
export function contracts(options: ContractOptions = {}): Arbitrary<ContractSketch> {
  const kinds = options.triggers ?? (Object.keys(triggers) as TriggerSketch['kind'][]);
  const choices = kinds.map((kind) => contractsOn(kind, options.maxSides ?? 2));
  return fc.noBias(fc.oneof({ withCrossShrink: true }, ...choices));
}
