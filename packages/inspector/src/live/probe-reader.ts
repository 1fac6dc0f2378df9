import { type ExecutionPlan, foldStages } from '@hsdk/compile';
import { type PartIds, partIdsOf } from '../timing/part-ids.ts';
import { latestStamps, type Stamp } from '../timing/stamps.ts';
import { foldTallies, type Tallies } from '../timing/tallies.ts';
import { latestEntries, readBusy } from './journal.ts';
import type { News, ProbeOptions } from './probe.ts';
import type { Entry } from './protocol.ts';

/** Reads what the probes write, by the ids of the page, on which a replicated stage is one operator. */
export class ProbeReader {
  private readonly ids: PartIds;

  constructor(
    plan: ExecutionPlan,
    private readonly memory: ProbeOptions,
  ) {
    this.ids = partIdsOf(plan);
  }

  tallies(): Tallies {
    return foldTallies(this.memory.tallies, this.ids);
  }

  stamps(output: number, most: number): Stamp[] {
    return latestStamps(this.memory.stamps[this.ids.outputs[output]], most);
  }

  /** How long the present call has lasted, and all calls together. For a stage: the longest, and the mean. */
  busy(operator: number, atMs: number): { callNs: number; busyNs: number } {
    const { computes } = this.ids.operators[operator];
    let [callNs, busyNs] = [0, 0];
    for (const id of computes) {
      const { sinceMs, totalNs } = readBusy(this.memory.journals[id]);
      const lastedNs = sinceMs === 0 ? 0 : Math.max(0, atMs - sinceMs) * 1e6;
      callNs = Math.max(callNs, lastedNs);
      busyNs += (totalNs + lastedNs) / computes.length;
    }
    return { callNs, busyNs };
  }

  /** An operator's latest candidates. A stage's are its samples, each with what its replica made of it. */
  entries(operator: number, most: number): Entry[] {
    const { takes, computes } = this.ids.operators[operator];
    const read = (id: number): Entry[] =>
      latestEntries(this.memory.journals[id], this.ids.expanded.operators[id], most);
    if (takes === computes[0]) return read(takes);
    const done = new Map(computes.flatMap(read).map((it) => [it.picks[0].sequences[0], it]));
    return read(takes).flatMap((taken) => {
      const { outcome, computeNs } = done.get(taken.number) ?? {};
      return outcome && computeNs !== undefined ? [{ ...taken, outcome, computeNs }] : [];
    });
  }

  /** Has the probes look often at these outputs, and seldom at the rest. */
  watch(outputs: readonly number[]): void {
    const watched = new Set(outputs.map((id) => this.ids.outputs[id]));
    this.memory.watched.set(this.ids.expanded.outputs.map(({ id }) => Number(watched.has(id))));
  }

  /** A probe's news, with the ids of the page. */
  fold(news: News): News {
    const { operators, outputs } = foldStages(this.ids.expanded);
    if (!('glimpses' in news)) return { ...news, operator: operators[news.operator] };
    const shown = news.glimpses.filter(([id]) => this.ids.outputs[outputs[id] ?? -1] === id);
    return { glimpses: shown.map(([id, glimpse]) => [outputs[id] as number, glimpse]) };
  }
}
