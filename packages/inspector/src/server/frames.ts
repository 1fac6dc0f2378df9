import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import { type Diagnostic, formatDiagnostic } from '@hsdk/diagnostics';
import type { RunSession } from '@hsdk/runtime';
import { diagnose } from '../diagnosis/diagnose.ts';
import { type RunState, shareOf } from '../diagnosis/run-state.ts';
import type { ProbeReader } from '../live/probe-reader.ts';
import type { Frame, InputFrame, OperatorFrame, Problem } from '../live/protocol.ts';
import { Rate, WINDOW_MS } from '../live/rate.ts';
import { backlogOf, type Reading, takeReading } from '../live/readings.ts';
import { type Percentiles, summarize } from '../timing/histogram.ts';
import { copyHistograms, type HistogramSet } from '../timing/histogram-set.ts';
import { processMs } from '../timing/process-time.ts';
import { outputInto } from '../timing/stamps.ts';

const NOTHING = { elapsedMs: 0, lost: 0, notNeeded: 0, operators: [], inputs: [], outputs: [] };
const PERCENTILE_WINDOW_MS = 5000;

/** Makes the view of a whole run. While it runs that covers the last seconds, and then all of it. */
export class Frames {
  private readonly graph: PlanGraph;
  private readonly startMs = processMs();
  /** The last reading before anything ran, so that no rate counts the time of startup. */
  private first: Reading | undefined;
  private readonly readings: Reading[] = [];
  private readonly runs: readonly Rate[];
  private readonly emits: readonly Rate[];
  /** Copies of the histograms, the older first. */
  private baselines: { atMs: number; rows?: HistogramSet }[] = [{ atMs: this.startMs }];

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly session: RunSession,
    private readonly probes: ProbeReader,
  ) {
    this.graph = plan.graph();
    this.runs = this.graph.operators.map(() => new Rate());
    this.emits = this.graph.outputs.map(() => new Rate());
    this.note();
  }

  /** Takes the readings that later frames are measured against. */
  note(): void {
    const { readings, baselines, probes } = this;
    const reading = takeReading(this.graph, this.session.stats(), probes);
    if (reading === undefined) return;
    for (const [id, rate] of this.runs.entries()) rate.note(probes.runs(id));
    for (const [id, rate] of this.emits.entries()) rate.note(probes.emits(id));
    const isStarting = reading.operators.every(
      ({ state, activations }) => state === 'paused' && activations === 0,
    );
    if (isStarting) readings.length = 0;
    if (readings.push(reading) === 1) this.first = reading;
    while (readings.length > 2 && reading.atMs - readings[1].atMs >= WINDOW_MS) readings.shift();
    const newer = baselines[baselines.length - 1];
    if (reading.atMs - newer.atMs < PERCENTILE_WINDOW_MS) return;
    this.baselines = [newer, { atMs: reading.atMs, rows: copyHistograms(probes.rows()) }];
  }

  /** The run as of the last `note()`. */
  frame(): Frame {
    const { graph, probes } = this;
    const { state } = this.session;
    const problems = [...this.plan.diagnostics(), ...this.session.diagnostics()].map((record) =>
      problemOf(record, graph),
    );
    const now = this.readings.at(-1);
    if (!now) return { ...NOTHING, state, problems };
    const isOver = state !== 'running';
    const before = (isOver && this.first) || this.readings[0];
    const read = (rate: Rate): number | undefined =>
      isOver ? rate.overall({ fromMs: before.atMs, toMs: now.atMs }) : rate.lately(now.atMs);
    const baseline = isOver ? undefined : this.baselines[0].rows;
    const rows = probes.rows();
    const spreads = (kind: keyof HistogramSet): (Percentiles | undefined)[] =>
      rows[kind].map((row, id) => summarize(row, baseline?.[kind][id]) ?? summarize(row));
    const run: RunState = {
      graph,
      isOver,
      now,
      before,
      runRates: this.runs.map(read),
      emitRates: this.emits.map(read),
      computes: spreads('compute'),
      waits: spreads('wait'),
      problems,
      entriesOf: (id) => probes.entries(id, 32),
      lastRunAtMs: (id) => probes.runs(id).atMs,
      stampsOn: (input, most) => {
        const source = outputInto(graph, input);
        return source ? probes.stamps(source.id, most) : [];
      },
    };
    return {
      state,
      elapsedMs: now.atMs - this.startMs,
      lost: now.lost,
      notNeeded: now.notNeeded,
      operators: operatorsOf(run),
      inputs: inputsOf(run, spreads('latency')),
      outputs: now.outputs.map((stats, id) => ({ ...stats, rate: run.emitRates[id] })),
      problems,
    };
  }
}

function operatorsOf(run: RunState): OperatorFrame[] {
  const { graph, now } = run;
  const diagnoses = diagnose(run);
  return now.operators.map(({ busyNs, callNs, aloneNs, awaited, ...counts }, id) => ({
    ...counts,
    rate: run.runRates[id],
    refused: graph.operators[id].outputs.reduce((sum, it) => sum + now.outputs[it].refused, 0),
    load: Number(shareOf(run, id, 'busyNs').toFixed(3)),
    compute: run.computes[id],
    diagnosis: diagnoses[id],
  }));
}

function inputsOf(run: RunState, latencies: readonly (Percentiles | undefined)[]): InputFrame[] {
  const { graph, now } = run;
  return now.inputs.map((stats, id) => {
    const source = outputInto(graph, id);
    const queued = backlogOf(graph, now, graph.inputs[id]);
    return {
      ...stats,
      rate: source ? run.emitRates[source.id] : 0,
      queued,
      highWater: Math.max(stats.highWater, queued),
      dropped: Object.fromEntries(Object.entries(stats.dropped).filter(([, count]) => count > 0)),
      wait: run.waits[id],
      latency: latencies[id],
    };
  });
}

function problemOf(record: Diagnostic, graph: PlanGraph): Problem {
  const { operator, input } = record.source;
  return {
    severity: record.severity,
    operator: operator ?? (input === undefined ? undefined : graph.inputs[input].operator),
    text: formatDiagnostic(record, graph),
  };
}
