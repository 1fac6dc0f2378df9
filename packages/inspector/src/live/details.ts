import type { PlanGraph } from '@hsdk/compile';
import { outputInto } from '../timing/stamps.ts';
import type { Summaries } from './probe.ts';
import type { ProbeReader } from './probe-reader.ts';
import type { Detail, Preview, SampleSummary } from './protocol.ts';

const ENTRIES = 12;
const ARRIVALS = 600;
const PLOT_POINTS = 250;

/** Keeps what the probes send, and makes the close view of one operator. */
export class Details {
  /** By output: the numbers of its latest summaries, and the last one whole. */
  private readonly histories: Pick<SampleSummary, 'captureTime' | 'numbers'>[][];
  private readonly latest: SampleSummary[] = [];

  constructor(
    private readonly graph: PlanGraph,
    private readonly probes: ProbeReader,
  ) {
    this.histories = graph.outputs.map(() => []);
  }

  add(summaries: Summaries): void {
    for (const [output, summary] of summaries) this.keep(output, summary);
  }

  /** Has the probes take frequent summaries of the outputs that these operators show. */
  watch(operators: readonly number[]): void {
    this.probes.watch(operators.flatMap((operator) => this.shownOutputs(operator)));
  }

  of(id: number): Detail {
    const { graph, probes } = this;
    const operator = graph.operators[id];
    return {
      operator: id,
      entries: probes.entries(id, ENTRIES),
      arrivals: operator.inputs.map((input) => {
        const source = outputInto(graph, input);
        const stamps = source ? probes.stamps(source.id, ARRIVALS) : [];
        return stamps.map(({ captureTime }) => captureTime);
      }),
      previews: this.shownOutputs(id).flatMap((output) => this.previewOf(output) ?? []),
    };
  }

  /** An operator's own outputs, or for one that has none, those that feed it. */
  private shownOutputs(id: number): readonly number[] {
    const { inputs, outputs } = this.graph.operators[id];
    if (outputs.length > 0) return outputs;
    return [...new Set(inputs.flatMap((input) => outputInto(this.graph, input)?.id ?? []))];
  }

  private keep(output: number, summary: SampleSummary): void {
    const { captureTime, numbers } = summary;
    // A plot needs its times in order, so one that steps back takes the place of the later ones.
    const past = this.histories[output];
    past.length = past.findLastIndex((it) => it.captureTime < captureTime) + 1;
    if (past.push({ captureTime, numbers }) > PLOT_POINTS) past.shift();
    this.latest[output] = summary;
  }

  private previewOf(output: number): Preview | undefined {
    const [past, last] = [this.histories[output], this.latest[output]];
    if (last === undefined) return undefined;
    const series = last.numbers.map(([name]) => {
      const values = past.map(({ numbers }) => numbers.find(([it]) => it === name)?.[1] ?? null);
      return [name, values] as const;
    });
    const times = past.map(({ captureTime }) => captureTime);
    const { text, image, sequence } = last;
    const behind = Math.max(0, this.probes.emits(output).count - 1 - sequence);
    return { output, times, series, text, image, behind };
  }
}
