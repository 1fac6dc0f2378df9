import { buildPlannedOperator, type ExecutionPlan } from '@hsdk/compile';
import { type Diagnostic, type ErrorCode, RuntimeError } from '@hsdk/diagnostics';
import type { Sample, Time } from '@hsdk/graph';
import type { Publication, Schedule, ScheduledSelection, ScheduledStep } from '@hsdk/runtime';
import type { SampleDifference } from '../compare/report.ts';
import type { PortTally } from '../compare/tally.ts';
import { Summary, textOf } from '../compare/values.ts';
import { tokens } from '../tokens.ts';
import type { Cast } from './cast.ts';
import { Comparison } from './comparison.ts';
import type { Findings } from './findings.ts';
import { PickCursor } from './picks.ts';
import type { Recording } from './recording.ts';
import type { Difference } from './report.ts';
import { type Emit, Script, type Take } from './script.ts';
import { type Survey, survey } from './survey.ts';

/** The schedule that a recorded run kept. Unless it `runsToEnd`, it ends at the first output that differs. */
export class RecordedSchedule implements Schedule {
  readonly operators: readonly number[];
  readonly script: Script;
  activations = 0;
  /** The activations that could not run, for lack of a sample that went missing. */
  skipped = 0;
  difference: Difference | undefined;
  /** The failure of an activation that differs by failing, or else the last that came again. */
  failure: Diagnostic | undefined;
  private readonly survey: Survey;
  /** By ids of today's plan. An output that is new has no entry, and is not compared. */
  private readonly outputs: ({ recorded: number; comparison: Comparison } | undefined)[] = [];
  /** The same, by recorded id. */
  private readonly comparisons = new Map<number, Comparison>();
  private readonly recordedIds = new Map<number, number>();
  private readonly counts: number[] = [];
  private readonly lastReadings: number[] = [];
  private take: Take | undefined;

  constructor(
    recording: Recording,
    plan: ExecutionPlan,
    cast: Cast,
    private readonly findings: Findings,
    private readonly runsToEnd: boolean,
  ) {
    const { outputs } = recording.manifest;
    const recordedOutputs = new Map(outputs.map(({ path }, id) => [path, id]));
    for (const role of cast.roles.values()) {
      this.recordedIds.set(role.plan.id, role.recorded);
      this.counts[role.plan.id] = 0;
      for (const [index, { member }] of buildPlannedOperator(
        plan,
        role.plan.id,
      ).outputs.entries()) {
        const id = role.plan.outputs[index];
        const recorded = recordedOutputs.get(plan.graph().outputs[id].path);
        if (recorded === undefined) continue;
        const comparison = new Comparison(member.type, findings.tallyOf(recorded));
        this.outputs[id] = { recorded, comparison };
        this.comparisons.set(recorded, comparison);
      }
    }
    this.operators = [...this.recordedIds.keys()].sort((a, b) => a - b);
    this.survey = survey(recording, cast.roles);
    if (this.survey.lacksStart || this.survey.gaps > 0) {
      const part = this.survey.lacksStart ? 'the start' : 'a part';
      const message = `${recording.path} lacks ${part} of its run, and an exact replay needs the state that the operators built up then`;
      throw new RuntimeError('NotSupported', message, { token: tokens.REPLAY_NEEDS_EARLIER_STATE });
    }
    this.script = new Script(recording, cast, this.survey);
  }

  /** The value from the inbox of the activation that is under way. */
  get pushed(): unknown {
    return this.take?.pushed;
  }

  largestSelection(input: number): number {
    return this.survey.largestSelections.get(input) ?? 0;
  }

  next(): ScheduledStep | undefined {
    for (;;) {
      const cue = this.isOver ? undefined : this.script.next();
      // An attempt at a restart that failed is not repeated, so its readings must not serve the next.
      if (cue?.kind === 'teardown') this.hookReadingsOf(cue.operator).shift();
      if (cue === undefined || !('role' in cue)) return cue;
      const { role, kind, time, degraded, stopping, cutShort, interrupted } = cue;
      const inputs = this.inputsOf(cue);
      if (inputs === undefined) {
        this.skip(cue);
        continue;
      }
      this.take = cue;
      const operator = role.plan.id;
      return { kind, operator, time, degraded, stopping, cutShort, interrupted, inputs };
    }
  }

  /** An operator that reads its clock more often than it did gets the last reading again. */
  now(operator: number): Time {
    const take = this.takeOf(operator);
    const readings = take?.readings ?? this.hookReadingsOf(operator)[0];
    this.lastReadings[operator] =
      readings.shift() ?? Math.max(this.lastReadings[operator] ?? 0, take?.time ?? 0);
    return this.lastReadings[operator];
  }

  epochNs(operator: number): bigint {
    if (this.takeOf(operator)?.hasEpoch === false) return 0n;
    return this.survey.epochs[this.recordedIds.get(operator) as number];
  }

  refusal(output: number): ErrorCode | undefined {
    const recorded = this.outputs[output]?.recorded;
    const emit = this.take?.emits.find((it) => it.output === recorded);
    if (emit === undefined && this.take?.interrupted) return 'Closed';
    const refusal = emit?.refusal && this.nextEmit(recorded)?.refusal;
    // An emit that was wrong in itself is made again, to fail with its own message, or to differ.
    return refusal === 'Other' ? undefined : refusal;
  }

  published({ output, value, captureTime }: Publication): void {
    const known = this.outputs[output];
    if (known === undefined || this.isOver) return;
    const { recorded, comparison } = known;
    const { tally } = comparison;
    const shelf = this.survey.shelves[recorded];
    const emit = this.nextEmit(recorded);
    if (emit === undefined || emit.refusal) {
      const place = { sequence: shelf.count, captureTime };
      this.differ(tally, tally.addOther(place, 'presence', 'no sample', textOf(value)));
      return;
    }
    const difference = comparison.compare(emit, shelf.count, value, captureTime);
    if (difference) this.differ(tally, difference);
    shelf.add(shelf.wantsNext ? comparison.keep(value) : undefined, captureTime);
  }

  ended(failure: Diagnostic | undefined): void {
    const take = this.take as Take;
    const { id, path } = take.role.plan;
    // How far a call got before the stop was a matter of timing.
    if (!take.interrupted) {
      this.failure = failure ?? this.failure;
      if (take.failed !== (failure?.token === 'RUNTIME_OPERATOR_CALLBACK_FAILED')) {
        const outcome = (failed: boolean): string => (failed ? 'a failure' : 'success');
        const tally = this.findings.outcomesOf(path);
        const place = { sequence: this.counts[id], captureTime: take.time };
        const outcomes = [outcome(take.failed), outcome(!take.failed)] as const;
        this.differ(tally, tally.addOther(place, 'outcome', ...outcomes));
      }
      for (const emit of take.emits) if (!emit.refusal && !this.isOver) this.noteMissing(emit);
    }
    this.counts[id]++;
    this.activations++;
    this.take = undefined;
  }

  private get isOver(): boolean {
    return this.difference !== undefined && !this.runsToEnd;
  }

  /** Undefined if a sample that it took is neither in the file nor was emitted again. */
  private inputsOf(take: Take): ScheduledSelection[] | undefined {
    const inputs = new Array<ScheduledSelection>(take.role.inputs.length);
    let isWhole = true;
    for (const pick = new PickCursor(take); pick.next(); ) {
      const { index, from } = take.role.inputs[pick.input];
      const samples = new Array<Sample<unknown>>(pick.count);
      for (let at = 0; at < samples.length; at++) {
        samples[at] = this.survey.shelves[from as number].take(pick.sequence(at));
        if (samples[at].data instanceof Summary) isWhole = false;
      }
      inputs[index] = { state: pick.state, reason: pick.reason, from: pick.from, samples };
    }
    return isWhole ? inputs : undefined;
  }

  private skip({ role, emits }: Take): void {
    this.counts[role.plan.id]++;
    this.skipped++;
    for (const emit of emits) if (!emit.refusal) this.shelveRecorded(emit).uncompared++;
  }

  private noteMissing(emit: Emit): void {
    const sequence = this.survey.shelves[emit.output].count;
    const place = { sequence, captureTime: emit.view.getFloat64(emit.at, true) };
    const tally = this.shelveRecorded(emit);
    this.differ(tally, tally.addOther(place, 'presence', 'a sample', 'no sample'));
  }

  /** Has the recorded sample stand in for one that was not emitted again, and gives its port's tally. */
  private shelveRecorded(emit: Emit): PortTally {
    const { output, view, at } = emit;
    const shelf = this.survey.shelves[output];
    const comparison = this.comparisons.get(output);
    shelf.add(shelf.wantsNext ? comparison?.recorded(emit) : undefined, view.getFloat64(at, true));
    return this.findings.tallyOf(output);
  }

  private hookReadingsOf(operator: number): number[][] {
    return this.survey.hookReadings[this.recordedIds.get(operator) as number];
  }

  private takeOf(operator: number): Take | undefined {
    return this.take?.role.plan.id === operator ? this.take : undefined;
  }

  private nextEmit(output: number | undefined): Emit | undefined {
    const emits = this.take?.emits ?? [];
    const index = emits.findIndex((emit) => emit.output === output);
    if (index < 0) return undefined;
    return index === 0 ? emits.shift() : emits.splice(index, 1)[0];
  }

  private differ(tally: PortTally, { sequence, what, expected, actual }: SampleDifference): void {
    if (!this.findings.counts(tally)) return;
    const { role, time } = this.take as Take;
    this.difference ??= {
      operator: role.plan.path,
      activation: this.counts[role.plan.id],
      activationTime: time,
      ...(what !== 'outcome' && { port: tally.port, sequence }),
      what,
      recorded: expected,
      replayed: actual,
    };
  }
}
