import type { Diagnostic } from '@hsdk/diagnostics';
import type { ScheduledStep } from '@hsdk/runtime';
import { Began, Ended, refusals, Tag } from '../format/entries.ts';
import type { Cast, Role } from './cast.ts';
import { readChange, warningOf } from './param-change.ts';
import { type Body, PickCursor } from './picks.ts';
import type { Recording } from './recording.ts';
import type { Shelf } from './shelf.ts';
import type { Stretch } from './stretch.ts';
import type { Survey } from './survey.ts';

/** A call of `emit` as it went in the recorded run: the body of its `Emitted` or `Refused`. */
export interface Emit extends Body {
  readonly output: number;
  readonly refusal: (typeof refusals)[number] | undefined;
  /** Gives its value, if its port was recorded. */
  readonly value: (() => unknown) | undefined;
}

/** A recorded activation, with all that happened during it. It is the body of its `Began`. */
export interface Take extends Body {
  readonly role: Role;
  readonly kind: 'compute' | 'finish';
  readonly time: number;
  readonly degraded: boolean;
  readonly stopping: boolean;
  readonly cutShort: boolean;
  readonly readings: number[];
  readonly emits: Emit[];
  /** The value from its inbox, if it has one. */
  pushed: unknown;
  failed: boolean;
  interrupted: boolean;
  /** Whether its clock had an epoch yet. */
  hasEpoch: boolean;
}

type Cue = Take | Exclude<ScheduledStep, { inputs: unknown }>;

/**
 * Reads a recording into cues. They come in the order that they ended in the file, except that one
 * waits, with its operator's later ones, for samples which another thread's entries have yet to bring.
 */
export class Script {
  /** By the parameter that each is about. */
  readonly warnings: Map<string, Diagnostic> = new Map();
  private readonly stretches: Generator<Stretch, void>;
  private readonly shelves: readonly Shelf[];
  private stretchesLeft: number;
  private stretch: Stretch | undefined;
  /** By recorded operator. */
  private readonly roles: readonly (Role | undefined)[];
  private readonly open: (Take | undefined)[] = [];
  private readonly hasEpoch: boolean[] = [];
  /** By recorded output: the `Sample` that comes just before its `Emitted`. */
  private readonly values: Emit['value'][] = [];
  private readonly waiting = new Map<number, { cues: Cue[]; next: number }>();

  constructor(
    private readonly recording: Recording,
    cast: Cast,
    { shelves, stretches }: Survey,
  ) {
    this.shelves = shelves;
    this.stretchesLeft = stretches;
    this.stretches = recording.stretches();
    this.roles = recording.manifest.operators.map((_, id) => cast.roles.get(id));
  }

  /** The activations that were read, and that never ended or whose samples never came. */
  get unplayed(): number {
    const cues = [...this.waiting.values()].flatMap(({ cues, next }) => cues.slice(next));
    return [...cues, ...this.open].filter((cue) => cue && 'role' in cue).length;
  }

  next(): Cue | undefined {
    for (let changed = true; ; ) {
      const due = changed && this.waiting.size > 0 ? this.takeWaiting() : undefined;
      if (due) return due;
      while (!this.stretch?.next()) {
        if (this.stretchesLeft-- <= 0) return undefined;
        this.stretch = this.stretches.next().value ?? undefined;
        if (this.stretch === undefined) return undefined;
      }
      const { tag, subject } = this.stretch;
      const cue = this.read(this.stretch);
      changed = tag === Tag.Sample;
      if (cue === undefined) continue;
      const queue = this.waiting.size > 0 ? this.waiting.get(subject) : undefined;
      if (queue) queue.cues.push(cue);
      else if (this.isReady(cue)) return cue;
      else this.waiting.set(subject, { cues: [cue], next: 0 });
    }
  }

  close(): void {
    this.stretches.return();
  }

  private takeWaiting(): Cue | undefined {
    for (const [operator, queue] of this.waiting) {
      if (!this.isReady(queue.cues[queue.next])) continue;
      const cue = queue.cues[queue.next++];
      if (queue.next === queue.cues.length) this.waiting.delete(operator);
      else if (queue.next > queue.cues.length / 2)
        Object.assign(queue, { cues: queue.cues.slice(queue.next), next: 0 });
      return cue;
    }
    return undefined;
  }

  private isReady(cue: Cue): boolean {
    if (!('role' in cue)) return true;
    for (const pick = new PickCursor(cue); pick.next(); ) {
      for (let index = 0; index < pick.count; index++) {
        const shelf = this.shelves[cue.role.inputs[pick.input].from as number];
        if (pick.sequence(index) >= shelf.count) return false;
      }
    }
    return true;
  }

  /** Takes in one entry, and gives the cue that it completes. */
  private read(entry: Stretch): Cue | undefined {
    const { tag, subject } = entry;
    if (tag === Tag.Sample || tag === Tag.Emitted || tag === Tag.Refused)
      return void this.readOutput(entry);
    const role = this.roles[subject];
    if (role === undefined) return undefined;
    const take = this.open[subject];
    if (tag === Tag.Began) this.open[subject] = takeOf(entry, role);
    if (tag === Tag.ClockRead) take?.readings.push(entry.f64(0));
    if (tag === Tag.Pushed && take) take.pushed = this.recording.pushedAt(entry);
    if (tag === Tag.Epoch) this.hasEpoch[subject] = true;
    if (tag === Tag.Param) return this.readParam(entry, role);
    if (tag === Tag.Restarting) return { kind: 'teardown', operator: role.plan.id };
    if (tag === Tag.Restarted) return { kind: 'startup', operator: role.plan.id };
    if (tag !== Tag.Ended || take === undefined) return undefined;
    this.open[subject] = undefined;
    take.failed = (entry.u8(0) & Ended.Failed) !== 0;
    take.interrupted = (entry.u8(0) & Ended.Interrupted) !== 0;
    take.hasEpoch = this.hasEpoch[subject] === true;
    return take;
  }

  private readOutput(entry: Stretch): void {
    const { tag, subject: output, view, at, end } = entry;
    const { operator } = this.recording.manifest.outputs[output];
    if (tag !== Tag.Sample) {
      const refusal = tag === Tag.Refused ? refusals[entry.u8(0)] : undefined;
      this.open[operator]?.emits.push({
        output,
        refusal,
        value: this.values[output],
        view,
        at,
        end,
      });
    } else if (this.roles[operator] !== undefined) {
      this.values[output] = this.recording.laterValueAt(entry);
    } else {
      const shelf = this.shelves[output];
      shelf.add(shelf.wantsNext ? this.recording.valueAt(entry) : undefined, entry.captureTime);
    }
  }

  private readParam(entry: Stretch, { plan }: Role): Cue | undefined {
    const change = readChange(entry);
    const { name, value } = change;
    const warning = warningOf(plan, change);
    if (warning) this.warnings.set(`${plan.path}.${name}`, warning);
    return change.isWithheld ? undefined : { kind: 'param', operator: plan.id, name, value };
  }
}

function takeOf(entry: Stretch, role: Role): Take {
  return {
    role,
    kind: entry.u8(8) & Began.Finish ? 'finish' : 'compute',
    time: entry.f64(0),
    degraded: (entry.u8(8) & Began.Degraded) !== 0,
    stopping: (entry.u8(8) & Began.Stopping) !== 0,
    cutShort: (entry.u8(8) & Began.CutShort) !== 0,
    view: entry.view,
    at: entry.at,
    end: entry.end,
    readings: [],
    emits: [],
    pushed: undefined,
    failed: false,
    interrupted: false,
    hasEpoch: false,
  };
}
