import type { ExecutionPlan } from '@hsdk/compile';
import type { Diagnostic, ErrorCode } from '@hsdk/diagnostics';
import type { Sample, Time } from '@hsdk/graph';
import type { Publication, Schedule, ScheduledSelection, ScheduledStep } from '@hsdk/runtime';
import { Form } from '../format/fingerprint.ts';
import type { Cast } from './cast.ts';
import { Comparison, textOf } from './comparison.ts';
import { PickCursor } from './picks.ts';
import type { Recording } from './recording.ts';
import type { Difference } from './report.ts';
import { type Emit, Script, type Take } from './script.ts';
import { specimenOf } from './specimen.ts';
import { type Survey, survey } from './survey.ts';

/** The schedule that a recorded run kept. It ends at the first output that differs. */
export class RecordedSchedule implements Schedule {
  readonly operators: readonly number[];
  readonly script: Script;
  activations = 0;
  compared = 0;
  difference: Difference | undefined;
  /** The failure of an activation that differs by failing, or else the last that came again. */
  failure: Diagnostic | undefined;
  private readonly survey: Survey;
  /** By ids of today's plan. An output that is new has no entry, and is not compared. */
  private readonly outputs: ({ recorded: number; comparison: Comparison } | undefined)[] = [];
  private readonly recordedIds = new Map<number, number>();
  private readonly counts: number[] = [];
  private readonly lastReadings: number[] = [];
  private take: Take | undefined;

  constructor(
    private readonly recording: Recording,
    plan: ExecutionPlan,
    cast: Cast,
  ) {
    const { outputs } = recording.manifest;
    const recordedOutputs = new Map(outputs.map(({ path }, id) => [path, id]));
    for (const role of cast.roles.values()) {
      this.recordedIds.set(role.plan.id, role.recorded);
      this.counts[role.plan.id] = 0;
      for (const [index, { member }] of specimenOf(plan, role.plan.id).outputs.entries()) {
        const id = role.plan.outputs[index];
        const recorded = recordedOutputs.get(plan.graph().outputs[id].path);
        if (recorded !== undefined)
          this.outputs[id] = { recorded, comparison: new Comparison(member.type) };
      }
    }
    this.operators = [...this.recordedIds.keys()].sort((a, b) => a - b);
    this.survey = survey(recording, cast.roles);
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
    const cue = this.difference ? undefined : this.script.next();
    // An attempt at a restart that failed is not repeated, so its readings must not serve the next.
    if (cue?.kind === 'teardown') this.hookReadingsOf(cue.operator).shift();
    if (cue === undefined || !('role' in cue)) return cue;
    this.take = cue;
    const { role, kind, time, degraded, stopping, cutShort, interrupted } = cue;
    const inputs = new Array<ScheduledSelection>(role.inputs.length);
    for (const pick = new PickCursor(cue); pick.next(); ) {
      const { index, from } = role.inputs[pick.input];
      const samples = new Array<Sample<unknown>>(pick.count);
      for (let at = 0; at < samples.length; at++) {
        samples[at] = this.survey.shelves[from as number].take(pick.sequence(at));
      }
      inputs[index] = { state: pick.state, reason: pick.reason, from: pick.from, samples };
    }
    const operator = role.plan.id;
    return { kind, operator, time, degraded, stopping, cutShort, interrupted, inputs };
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
    if (known === undefined || this.difference) return;
    const { recorded, comparison } = known;
    const emit = this.nextEmit(recorded);
    if (emit === undefined || emit.refusal) {
      this.differ(recorded, { what: 'presence', recorded: 'no sample', replayed: textOf(value) });
      return;
    }
    const recordedTime = emit.view.getFloat64(emit.at, true);
    const form = emit.view.getUint8(emit.at + 8);
    const unlike = form === Form.Unknown ? undefined : comparison.compare(value, form, emit);
    if (unlike) {
      this.differ(recorded, {
        what: `value${unlike.within}`,
        recorded: unlike.recorded,
        replayed: unlike.replayed,
      });
    } else if (captureTime !== recordedTime) {
      this.differ(recorded, {
        what: 'capture time',
        recorded: `${recordedTime} ns`,
        replayed: `${captureTime} ns`,
      });
    }
    if (form !== Form.Unknown) this.compared++;
    const shelf = this.survey.shelves[recorded];
    shelf.add(shelf.wantsNext ? comparison.keep(value) : undefined, captureTime);
  }

  ended(failure: Diagnostic | undefined): void {
    const take = this.take as Take;
    // How far a call got before the stop was a matter of timing.
    if (!take.interrupted) {
      this.failure = failure ?? this.failure;
      const outcome = (failed: boolean): string => (failed ? 'a failure' : 'success');
      const missing = take.emits.find((emit) => !emit.refusal);
      if (take.failed !== (failure?.token === 'RUNTIME_OPERATOR_CALLBACK_FAILED')) {
        this.differ(undefined, {
          what: 'outcome',
          recorded: outcome(take.failed),
          replayed: outcome(!take.failed),
        });
      } else if (missing) {
        this.differ(missing.output, {
          what: 'presence',
          recorded: 'a sample',
          replayed: 'no sample',
        });
      }
    }
    this.counts[take.role.plan.id]++;
    this.activations++;
    this.take = undefined;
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

  private differ(
    output: number | undefined,
    how: Pick<Difference, 'what' | 'recorded' | 'replayed'>,
  ): void {
    const { role, time } = this.take as Take;
    this.difference ??= {
      operator: role.plan.path,
      activation: this.counts[role.plan.id],
      activationTime: time,
      ...(output !== undefined && {
        port: this.recording.manifest.outputs[output].path,
        sequence: this.survey.shelves[output].count,
      }),
      ...how,
    };
  }
}
