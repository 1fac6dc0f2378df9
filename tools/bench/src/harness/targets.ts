/** Gives a contender's median figure, or the median of one of its further metrics. */
export type Figures = (contender: string, metric?: string) => number;

/** A bound on a number that is worked out from a row's figures. */
export type Target = { readonly label: string; readonly value: (figures: Figures) => number } & (
  | { readonly atLeast: number }
  | { readonly atMost: number }
);

/** A target, judged. */
export interface Verdict {
  readonly label: string;
  readonly value: number;
  readonly bound: string;
  readonly met: boolean;
}

/** A contender's cost is at most `1 / times` of a peer's. */
export function faster(peer: string, times: number, contender = 'hsdk'): Target {
  return {
    label: `${peer} / ${contender}`,
    value: (figures) => figures(peer) / figures(contender),
    atLeast: times,
  };
}

/** A contender costs at most `times` as much as a baseline. */
export function within(contender: string, times: number, baseline: string): Target {
  return {
    label: `${contender} / ${baseline}`,
    value: (figures) => figures(contender) / figures(baseline),
    atMost: times,
  };
}

/** A contender's figure, or one of its further metrics, is at most `bound`. */
export function atMost(contender: string, bound: number, metric?: string): Target {
  return {
    label: metric === undefined ? contender : `${contender}, ${metric}`,
    value: (figures) => figures(contender, metric),
    atMost: bound,
  };
}

/** Judges a target. Its value is NaN when a contender that it needs did not run. */
export function judge(target: Target, figures: Figures): Verdict {
  const { label } = target;
  const value = target.value(figures);
  return 'atLeast' in target
    ? { label, value, bound: `at least ${target.atLeast}`, met: value >= target.atLeast }
    : { label, value, bound: `at most ${target.atMost}`, met: value <= target.atMost };
}
