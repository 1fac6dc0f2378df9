import { buildPlannedOperator, type ExecutionPlan } from '@hsdk/compile';
import { type Diagnostic, type ErrorCode, RuntimeError } from '@hsdk/diagnostics';
import type { Sample, Time } from '@hsdk/graph';
import type { Publication, Schedule, ScheduledSelection, ScheduledStep } from '@hsdk/runtime';
import type { SampleDifference } from '../../compare/report.ts';
import type { PortTally } from '../../compare/tally.ts';
import { textOf, ValueSummary } from '../../compare/values.ts';
import type { Recording } from '../../reading/recording.ts';
import { tokens } from '../../tokens.ts';
import type { Matching } from './matching.ts';
import { OutputComparison } from './output-comparison.ts';
import type { Difference } from './report.ts';
import { type RecordingScan, scanRecording } from './scan.ts';
import { SelectionCursor } from './selection-cursor.ts';
import { type Emit, type RecordedActivation, StepReader } from './step-reader.ts';
import type { ReplayTallies } from './tallies.ts';

/** The schedule that a recorded run kept. Unless it `runsToEnd`, it ends at the first output that differs. */
export class RecordedSchedule implements Schedule {
  readonly operators: readonly number[];
  readonly reader: StepReader;
  activations = 0;
  /** The activations that could not run, for lack of a sample that went missing. */
  skipped = 0;
  difference: Difference | undefined;
  /** The failure of an activation that differs by failing, or else the last that came again. */
  failure: Diagnostic | undefined;
  private readonly scan: RecordingScan;
  /** By ids of the present plan. An output that is new has no entry, and is not compared. */
  private readonly outputs: ({ recorded: number; comparison: OutputComparison } | undefined)[] = [];
  /** The same, by recorded id. */
  private readonly comparisons = new Map<number, OutputComparison>();
  private readonly recordedIds = new Map<number, number>();
  private readonly counts: number[] = [];
  private readonly lastReadings: number[] = [];
  private activation: RecordedActivation | undefined;

  constructor(
    recording: Recording,
    plan: ExecutionPlan,
    matching: Matching,
    private readonly tallies: ReplayTallies,
    private readonly runsToEnd: boolean,
  ) {
    const { outputs } = recording.manifest;
    const recordedOutputs = new Map(outputs.map(({ path }, id) => [path, id]));
    for (const match of matching.matches.values()) {
      this.recordedIds.set(match.plan.id, match.recorded);
      this.counts[match.plan.id] = 0;
      for (const [index, { member }] of buildPlannedOperator(
        plan,
        match.plan.id,
      ).outputs.entries()) {
        const id = match.plan.outputs[index];
        const recorded = recordedOutputs.get(plan.graph().outputs[id].path);
        if (recorded === undefined) continue;
        const comparison = new OutputComparison(member.type, tallies.tallyOf(recorded));
        this.outputs[id] = { recorded, comparison };
        this.comparisons.set(recorded, comparison);
      }
    }
    this.operators = [...this.recordedIds.keys()].sort((a, b) => a - b);
    this.scan = scanRecording(recording, matching.matches);
    if (this.scan.lacksStart || this.scan.gaps > 0) {
      const part = this.scan.lacksStart ? 'the start' : 'a part';
      const message = `${recording.path} lacks ${part} of its run, and an exact replay needs the state that the operators built up then`;
      throw new RuntimeError('NotSupported', message, { token: tokens.REPLAY_NEEDS_EARLIER_STATE });
    }
    this.reader = new StepReader(recording, matching, this.scan);
  }

  /** The value from the inbox of the activation that is under way. */
  get pushed(): unknown {
    return this.activation?.pushed;
  }

  largestSelection(input: number): number {
    return this.scan.largestSelections.get(input) ?? 0;
  }

  next(): ScheduledStep | undefined {
    for (;;) {
      const step = this.isOver ? undefined : this.reader.next();
      // An attempt at a restart that failed is not repeated, so its readings must not serve the next.
      if (step?.kind === 'teardown') this.hookReadingsOf(step.operator).shift();
      if (step === undefined || !('match' in step)) return step;
      const { match, kind, time, degraded, stopping, cutShort, interrupted } = step;
      const inputs = this.inputsOf(step);
      if (inputs === undefined) {
        this.skip(step);
        continue;
      }
      this.activation = step;
      const operator = match.plan.id;
      return { kind, operator, time, degraded, stopping, cutShort, interrupted, inputs };
    }
  }

  /** An operator that reads its clock more often than it did gets the last reading again. */
  now(operator: number): Time {
    const activation = this.activationOf(operator);
    const readings = activation?.readings ?? this.hookReadingsOf(operator)[0];
    this.lastReadings[operator] =
      readings.shift() ?? Math.max(this.lastReadings[operator] ?? 0, activation?.time ?? 0);
    return this.lastReadings[operator];
  }

  epochNs(operator: number): bigint {
    if (this.activationOf(operator)?.hasEpoch === false) return 0n;
    return this.scan.epochs[this.recordedIds.get(operator) as number];
  }

  refusal(output: number): ErrorCode | undefined {
    const recorded = this.outputs[output]?.recorded;
    const emit = this.activation?.emits.find((it) => it.output === recorded);
    if (emit === undefined && this.activation?.interrupted) return 'Closed';
    const refusal = emit?.refusal && this.nextEmit(recorded)?.refusal;
    // An emit that was wrong in itself is made again, to fail with its own message, or to differ.
    return refusal === 'Other' ? undefined : refusal;
  }

  published({ output, value, captureTime }: Publication): void {
    const known = this.outputs[output];
    if (known === undefined || this.isOver) return;
    const { recorded, comparison } = known;
    const { tally } = comparison;
    const cache = this.scan.caches[recorded];
    const emit = this.nextEmit(recorded);
    if (emit === undefined || emit.refusal) {
      const place = { sequence: cache.count, captureTime };
      this.differ(tally, tally.addOther(place, 'presence', 'no sample', textOf(value)));
      return;
    }
    const difference = comparison.compare(emit, cache.count, value, captureTime);
    if (difference) this.differ(tally, difference);
    cache.add(cache.wantsNext ? comparison.keep(value) : undefined, captureTime);
  }

  ended(failure: Diagnostic | undefined): void {
    const activation = this.activation as RecordedActivation;
    const { id, path } = activation.match.plan;
    // How far a call got before the stop was a matter of timing.
    if (!activation.interrupted) {
      this.failure = failure ?? this.failure;
      if (activation.failed !== (failure?.token === 'RUNTIME_OPERATOR_CALLBACK_FAILED')) {
        const outcome = (failed: boolean): string => (failed ? 'a failure' : 'success');
        const tally = this.tallies.outcomesOf(path);
        const place = { sequence: this.counts[id], captureTime: activation.time };
        const outcomes = [outcome(activation.failed), outcome(!activation.failed)] as const;
        this.differ(tally, tally.addOther(place, 'outcome', ...outcomes));
      }
      for (const emit of activation.emits)
        if (!emit.refusal && !this.isOver) this.noteMissing(emit);
    }
    this.counts[id]++;
    this.activations++;
    this.activation = undefined;
  }

  private get isOver(): boolean {
    return this.difference !== undefined && !this.runsToEnd;
  }

  /** Undefined if a sample that it took is neither in the file nor was emitted again. */
  private inputsOf(activation: RecordedActivation): ScheduledSelection[] | undefined {
    const inputs = new Array<ScheduledSelection>(activation.match.inputs.length);
    let isWhole = true;
    for (const selection = new SelectionCursor(activation); selection.next(); ) {
      const { index, from } = activation.match.inputs[selection.input];
      const samples = new Array<Sample<unknown>>(selection.count);
      for (let at = 0; at < samples.length; at++) {
        samples[at] = this.scan.caches[from as number].take(selection.sequence(at));
        if (samples[at].data instanceof ValueSummary) isWhole = false;
      }
      inputs[index] = {
        state: selection.state,
        reason: selection.reason,
        from: selection.from,
        samples,
      };
    }
    return isWhole ? inputs : undefined;
  }

  private skip({ match, emits }: RecordedActivation): void {
    this.counts[match.plan.id]++;
    this.skipped++;
    for (const emit of emits) if (!emit.refusal) this.cacheRecorded(emit).uncompared++;
  }

  private noteMissing(emit: Emit): void {
    const sequence = this.scan.caches[emit.output].count;
    const place = { sequence, captureTime: emit.view.getFloat64(emit.at, true) };
    const tally = this.cacheRecorded(emit);
    this.differ(tally, tally.addOther(place, 'presence', 'a sample', 'no sample'));
  }

  /** Uses the recorded sample in place of one that was not emitted again, and gives its port's tally. */
  private cacheRecorded(emit: Emit): PortTally {
    const { output, view, at } = emit;
    const cache = this.scan.caches[output];
    const comparison = this.comparisons.get(output);
    cache.add(cache.wantsNext ? comparison?.recorded(emit) : undefined, view.getFloat64(at, true));
    return this.tallies.tallyOf(output);
  }

  private hookReadingsOf(operator: number): number[][] {
    return this.scan.hookReadings[this.recordedIds.get(operator) as number];
  }

  private activationOf(operator: number): RecordedActivation | undefined {
    return this.activation?.match.plan.id === operator ? this.activation : undefined;
  }

  private nextEmit(output: number | undefined): Emit | undefined {
    const emits = this.activation?.emits ?? [];
    const index = emits.findIndex((emit) => emit.output === output);
    if (index < 0) return undefined;
    return index === 0 ? emits.shift() : emits.splice(index, 1)[0];
  }

  private differ(tally: PortTally, { sequence, what, expected, actual }: SampleDifference): void {
    if (!this.tallies.counts(tally)) return;
    const { match, time } = this.activation as RecordedActivation;
    this.difference ??= {
      operator: match.plan.path,
      activation: this.counts[match.plan.id],
      activationTime: time,
      ...(what !== 'outcome' && { port: tally.port, sequence }),
      what,
      recorded: expected,
      replayed: actual,
    };
  }
}
