import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import { type Diagnostic, formatDiagnostic } from '@hsdk/diagnostics';
import type { RunSession } from '@hsdk/runtime';
import type { ProbeReader } from '../live/probe-reader.ts';
import type { Frame, Problem } from '../live/protocol.ts';
import { backlogOf, type Reading, takeReading } from '../live/readings.ts';
import { type Percentiles, summarize } from '../timing/histogram.ts';
import { processMs } from '../timing/process-time.ts';
import { feederOf } from '../timing/stamps.ts';
import { copyTallies, type Tallies } from '../timing/tallies.ts';
import { judge } from '../waiting/judge.ts';

const RATE_WINDOW_MS = 2000;
const PERCENTILE_WINDOW_MS = 5000;

/** Makes the view of a whole run. While it runs that covers the last seconds, and then all of it. */
export class Frames {
  private readonly graph: PlanGraph;
  private readonly startMs = processMs();
  /** The last reading before anything ran, so that no rate counts the time of startup. */
  private first: Reading | undefined;
  private readonly readings: Reading[] = [];
  /** Copies of the histograms, the older first. */
  private baselines: { atMs: number; tallies?: Tallies }[] = [{ atMs: this.startMs }];

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly session: RunSession,
    private readonly probes: ProbeReader,
  ) {
    this.graph = plan.graph();
    this.note();
  }

  /** Takes the readings that later frames are measured against. */
  note(): void {
    const { readings, baselines, probes } = this;
    const reading = takeReading(this.graph, this.session.stats(), probes);
    if (reading === undefined) return;
    const isStarting = reading.operators.every(
      ({ state, activations }) => state === 'paused' && activations === 0,
    );
    if (isStarting) readings.length = 0;
    if (readings.push(reading) === 1) this.first = reading;
    while (readings.length > 2 && reading.atMs - readings[1].atMs >= RATE_WINDOW_MS)
      readings.shift();
    const newer = baselines[baselines.length - 1];
    if (reading.atMs - newer.atMs < PERCENTILE_WINDOW_MS) return;
    this.baselines = [newer, { atMs: reading.atMs, tallies: copyTallies(probes.tallies()) }];
  }

  /** The run as of the last `note()`. */
  frame(): Frame {
    const { graph, probes } = this;
    const { state } = this.session;
    const problems = [...this.plan.diagnostics(), ...this.session.diagnostics()].map((record) =>
      problemOf(record, graph),
    );
    const now = this.readings.at(-1);
    if (!now)
      return { state, elapsedMs: 0, lost: 0, operators: [], inputs: [], outputs: [], problems };
    const before = (state !== 'running' && this.first) || this.readings[0];
    const seconds = Math.max(now.atMs - before.atMs, 1) / 1000;
    const rate = (count: number): number => Number((count / seconds).toPrecision(3));
    const baseline = state === 'running' ? this.baselines[0].tallies : undefined;
    const tallies = probes.tallies();
    const spread = (kind: keyof Tallies, id: number): Percentiles | undefined =>
      summarize(tallies[kind][id], baseline?.[kind][id]) ?? summarize(tallies[kind][id]);
    const computes = graph.operators.map(({ id }) => spread('compute', id));
    const verdicts = judge({
      graph,
      now,
      before,
      computes,
      problems,
      entriesOf: (id) => probes.entries(id, 32),
      newestOn: (input) => {
        const feeder = feederOf(graph, input);
        return feeder && probes.stamps(feeder.id, 1)[0];
      },
    });
    const operators = now.operators.map(({ busyNs, callNs, inbox, awaited, ...counts }, id) => ({
      ...counts,
      rate: rate(counts.activations - before.operators[id].activations),
      load: Math.min(1, rate((busyNs - before.operators[id].busyNs) / 1e9)),
      compute: computes[id],
      verdict: verdicts[id],
    }));
    const inputs = now.inputs.map((stats, id) => ({
      delivered: stats.delivered,
      highWater: stats.highWater,
      late: stats.late,
      rate: rate(stats.accepted - before.inputs[id].accepted),
      queued: backlogOf(graph, now, graph.inputs[id]),
      dropped: Object.fromEntries(Object.entries(stats.dropped).filter(([, count]) => count > 0)),
      lost: stats.lost,
      wait: spread('wait', id),
      latency: spread('latency', id),
    }));
    const outputs = now.outputs.map((stats, id) => ({
      ...stats,
      rate: rate(stats.emitted - before.outputs[id].emitted),
    }));
    return {
      state,
      elapsedMs: now.atMs - this.startMs,
      lost: now.lost,
      operators,
      inputs,
      outputs,
      problems,
    };
  }
}

function problemOf(record: Diagnostic, graph: PlanGraph): Problem {
  const { operator, input } = record.source;
  return {
    severity: record.severity,
    operator: operator ?? (input === undefined ? undefined : graph.inputs[input].operator),
    text: formatDiagnostic(record, graph),
  };
}
