import { checkCompareOptions, portNames } from '../../compare/options.ts';
import type { CompareOptions, PortComparison } from '../../compare/report.ts';
import { PortTally } from '../../compare/tally.ts';
import type { Manifest } from '../../format/manifest.ts';

/** The tallies of a replay, and which of them count. */
export class ReplayTallies {
  private readonly names: readonly (string | undefined)[];
  /** Each with whether it is listed even if nothing differs. */
  private readonly counted = new Map<PortTally, boolean>();
  private readonly tallies: PortTally[] = [];
  private readonly outcomes = new Map<string, PortTally>();

  constructor(
    private readonly manifest: Manifest,
    private readonly options: CompareOptions,
  ) {
    this.names = portNames(manifest);
    checkCompareOptions(
      options,
      this.names.filter((name) => name !== undefined),
    );
  }

  /** The tally of a recorded output. */
  tallyOf(output: number): PortTally {
    if (this.tallies[output]) return this.tallies[output];
    const { tolerance, ports } = this.options;
    const name = this.names[output];
    const tally = new PortTally(name ?? this.manifest.outputs[output].path, tolerance);
    this.tallies[output] = tally;
    if (ports?.includes(tally.port) ?? true) this.counted.set(tally, name !== undefined);
    return tally;
  }

  /** The tally of an operator's activations that failed when they had not, or the reverse. */
  outcomesOf(operator: string): PortTally {
    const tally = this.outcomes.get(operator) ?? new PortTally(operator, undefined);
    this.outcomes.set(operator, tally);
    this.counted.set(tally, false);
    return tally;
  }

  counts(tally: PortTally): boolean {
    return this.counted.has(tally);
  }

  ports(): PortComparison[] {
    return [...this.counted].flatMap(([tally, isListed]) => {
      const result = tally.result();
      return isListed || result.differing > 0 ? [result] : [];
    });
  }
}
