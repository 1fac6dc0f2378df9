import type { PlanGraph } from '@hsdk/compile';
import { feederOf } from '../timing/stamps.ts';
import type { News } from './probe.ts';
import type { ProbeReader } from './probe-reader.ts';
import type { Detail, Glimpse, Preview } from './protocol.ts';

const ENTRIES = 12;
const ARRIVALS = 600;
const PLOT_POINTS = 250;

/** Keeps what the probes send, and makes the close view of one operator. */
export class Details {
  /** By output: the numbers of its latest glimpses, and the last one whole. */
  private readonly pasts: Pick<Glimpse, 'captureTime' | 'numbers'>[][];
  private readonly lasts: Glimpse[] = [];

  constructor(
    private readonly graph: PlanGraph,
    private readonly probes: ProbeReader,
  ) {
    this.pasts = graph.outputs.map(() => []);
  }

  hear(news: News): void {
    for (const [output, glimpse] of news) this.keep(output, glimpse);
  }

  /** Has the probes look often at what these operators show, and seldom at the rest. */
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
        const feeder = feederOf(graph, input);
        const stamps = feeder ? probes.stamps(feeder.id, ARRIVALS) : [];
        return stamps.map(({ captureTime }) => captureTime);
      }),
      previews: this.shownOutputs(id).flatMap((output) => this.previewOf(output) ?? []),
    };
  }

  /** An operator's own outputs, or for one that has none, those that feed it. */
  private shownOutputs(id: number): readonly number[] {
    const { inputs, outputs } = this.graph.operators[id];
    if (outputs.length > 0) return outputs;
    return [...new Set(inputs.flatMap((input) => feederOf(this.graph, input)?.id ?? []))];
  }

  private keep(output: number, glimpse: Glimpse): void {
    const { captureTime, numbers } = glimpse;
    // A plot needs its times in order, so one that steps back takes the place of the later ones.
    const past = this.pasts[output];
    past.length = past.findLastIndex((it) => it.captureTime < captureTime) + 1;
    if (past.push({ captureTime, numbers }) > PLOT_POINTS) past.shift();
    this.lasts[output] = glimpse;
  }

  private previewOf(output: number): Preview | undefined {
    const [past, last] = [this.pasts[output], this.lasts[output]];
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
