import { type ExecutionPlan, foldStages } from '@hsdk/compile';
import { foldHistograms, type HistogramSet } from '../timing/histogram-set.ts';
import { type PartIds, partIdsOf } from '../timing/part-ids.ts';
import { latestStamps, type Stamp } from '../timing/stamps.ts';
import { latestEntries, readBusy, readRuns } from './journal.ts';
import type { ProbeOptions, Summaries } from './probe.ts';
import type { JournalEntry } from './protocol.ts';
import type { EventCount } from './rate.ts';

/** The time that an operator has spent in `compute()`. */
export interface Busy {
  /** In the present call; 0 between calls. */
  readonly callNs: number;
  readonly busyNs: number;
  /** The part of that in which no other operator on its thread ran. */
  readonly aloneNs: number;
}

/** Reads what the probes write, by the ids of the page, on which a replicated stage is one operator. */
export class ProbeReader {
  private readonly ids: PartIds;

  constructor(
    plan: ExecutionPlan,
    private readonly memory: ProbeOptions,
  ) {
    this.ids = partIdsOf(plan);
  }

  rows(): HistogramSet {
    return foldHistograms(this.memory.rows, this.ids);
  }

  stamps(output: number, most: number): Stamp[] {
    return latestStamps(this.memory.stamps[this.ids.outputs[output]], most);
  }

  /** For a stage: the longest present call of its replicas, and their mean time in all calls. */
  busy(operator: number, atMs: number): Busy {
    const { computes } = this.ids.operators[operator];
    const busy = { callNs: 0, busyNs: 0, aloneNs: 0 };
    for (const id of computes) {
      const { sinceMs, totalNs, aloneNs } = readBusy(this.memory.journals[id]);
      const lastedNs = sinceMs === 0 ? 0 : Math.max(0, atMs - sinceMs) * 1e6;
      busy.callNs = Math.max(busy.callNs, lastedNs);
      busy.busyNs += (totalNs + lastedNs) / computes.length;
      // A replica has a thread of its own.
      if (id === this.ids.operators[operator].takes) busy.aloneNs = aloneNs;
    }
    return busy;
  }

  runs(operator: number): EventCount {
    const marks = this.ids.operators[operator].computes.map((id) =>
      readRuns(this.memory.journals[id]),
    );
    return marks.reduce((a, b) => ({ count: a.count + b.count, atMs: Math.max(a.atMs, b.atMs) }));
  }

  emits(output: number): EventCount {
    const [last] = this.stamps(output, 1);
    return last ? { count: last.sequence + 1, atMs: last.atMs } : { count: 0, atMs: 0 };
  }

  /** An operator's latest candidates. A stage's are its samples, each with what its replica made of it. */
  entries(operator: number, most: number): JournalEntry[] {
    const { takes, computes } = this.ids.operators[operator];
    const read = (id: number): JournalEntry[] =>
      latestEntries(this.memory.journals[id], this.ids.expanded.operators[id], most);
    if (takes === computes[0]) return read(takes);
    const done = new Map(computes.flatMap(read).map((it) => [it.picks[0].sequences[0], it]));
    return read(takes).flatMap((taken) => {
      const { outcome, computeNs } = done.get(taken.number) ?? {};
      return outcome && computeNs !== undefined ? [{ ...taken, outcome, computeNs }] : [];
    });
  }

  /** Has the probes take frequent summaries of these outputs, and few of the rest. */
  watch(outputs: readonly number[]): void {
    const watched = new Set(outputs.map((id) => this.ids.outputs[id]));
    this.memory.watched.set(this.ids.expanded.outputs.map(({ id }) => Number(watched.has(id))));
  }

  /** A probe's summaries, with the ids of the page. */
  fold(summaries: Summaries): Summaries {
    const { outputs } = foldStages(this.ids.expanded);
    const shown = summaries.filter(([id]) => this.ids.outputs[outputs[id] ?? -1] === id);
    return shown.map(([id, summary]) => [outputs[id] as number, summary]);
  }
}
