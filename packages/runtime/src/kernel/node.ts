import type { PlannedOperator } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticDetail,
  type DiagnosticInit,
  describeThrown,
  type Token,
} from '@hsdk/diagnostics';
import type { BuiltOperator, CallSite } from '@hsdk/graph/backend';
import type { Driver } from '../edges/driver-queue.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import type { SideQueue } from '../edges/side-queue.ts';
import type { DropReason } from '../edges/tally.ts';
import type { RunClock } from '../time/run-clock.ts';
import { WakeUp } from '../time/wake-up.ts';
import { Completion } from './completion.ts';
import { Context } from './context.ts';
import { Gate } from './gate.ts';
import { Hold } from './hold.ts';
import type { Host } from './host.ts';
import type { InboxPort } from './inbox-port.ts';
import { MustCheck } from './must-check.ts';
import type { OutputPort } from './output-port.ts';
import type { OutputSet } from './output-set.ts';
import type { Scheduler } from './scheduler.ts';
import type { Segment } from './segment.ts';
import type { SelectingNode } from './selecting-node.ts';
import type { Trigger } from './triggers/trigger.ts';
import { Waits } from './waits.ts';

/** What a node is made from. */
export interface NodeParts {
  readonly plan: PlannedOperator;
  readonly built: BuiltOperator;
  readonly site: CallSite;
  readonly clock: RunClock;
  readonly scheduler: Scheduler;
  readonly host: Host;
}

/** One operator during a run. Its `step` holds the usual path; `hold` and `completion` the rest. */
export class Node {
  gate: number = Gate.Paused;
  /** The reference time of the present candidate; NaN until the clock is read for it. */
  time = Number.NaN;
  degraded = false;
  activations = 0;
  skipped = 0;
  missedTicks = 0;
  /** The count of activations at which it completes; -1 if there is none. */
  lastActivation: number;
  /** Why the present callback's first refused tensor was refused. */
  mismatches: DiagnosticDetail['mismatches'] = undefined;

  readonly plan: PlannedOperator;
  readonly path: string;
  readonly built: BuiltOperator;
  /** The operator itself, for which `built` holds a stand-in when the run is observed. */
  readonly original: BuiltOperator['instance'];
  readonly clock: RunClock;
  readonly scheduler: Scheduler;
  readonly host: Host;
  readonly resetAfterNs: number;
  readonly context: Context;
  readonly alarm: WakeUp;
  readonly hold: Hold;
  readonly completion: Completion;
  readonly waits: Waits;
  readonly refusals: MustCheck = new MustCheck();
  /** All of its inputs, in the plan's order; then those that drive it, and those with a selector. */
  readonly inputs: InputQueue[] = [];
  readonly drivers: Driver[] = [];
  readonly sides: SideQueue[] = [];
  readonly outputs: OutputPort[] = [];
  inbox: InboxPort | undefined = undefined;
  /** Whether nothing upstream can end it, so that a drain must. */
  isSource = true;
  // Each is written once, as the run is wired, so that V8 can treat it as a constant.
  declare trigger: Trigger;
  declare outputSet: OutputSet;
  declare segment: Segment;
  private readonly site: CallSite;

  constructor({ plan, built, site, clock, scheduler, host }: NodeParts) {
    this.plan = plan;
    this.path = plan.path;
    this.built = built;
    this.original = built.instance;
    this.site = site;
    this.clock = clock;
    this.scheduler = scheduler;
    this.host = host;
    this.resetAfterNs = plan.resetAfterNs;
    this.lastActivation = plan.completeAfter ?? -1;
    this.context = new Context(this);
    this.alarm = new WakeUp(clock, plan.id, () => this.wake());
    this.hold = new Hold(this);
    this.completion = new Completion(this);
    this.waits = new Waits(this);
  }

  /** Itself, if its candidates need more than a trigger to settle them. */
  get selecting(): SelectingNode | undefined {
    return undefined;
  }

  /** Lets go of what a candidate held. `reason` applies to driver samples that were not delivered. */
  release(reason: DropReason = 'skipped'): void {
    this.outputSet.shut();
    this.selecting?.unselect();
    this.trigger.settle(reason);
  }

  /** Gives its ports generated code, now that it is busy. */
  specialize(): void {
    for (const output of this.outputs) output.specialize();
  }

  /** Has the scheduler look at it again. */
  wake(): void {
    this.segment.wake();
  }

  /** Hears that one of its inputs has taken a sample. */
  noteArrival(): void {}

  /** Takes no more candidates. */
  complete(): void {
    this.gate |= Gate.Ending;
    this.wake();
  }

  /** Sets `time`, if the trigger has left it to the clock. Returning it would box it. */
  readTime(): void {
    if (!Number.isNaN(this.time)) return;
    this.clock.refresh();
    this.time = this.clock.reading;
  }

  activationTime(): number {
    this.readTime();
    return this.time;
  }

  /** How many samples it has emitted, on all outputs. */
  emitted(): number {
    let count = 0;
    for (const output of this.outputs) count += output.emitted;
    return count;
  }

  /** Records a diagnostic about this operator, with what it threw if that is given. */
  report(token: Token, detail: DiagnosticDetail, ...thrown: [unknown] | []): void {
    this.reportWith(token, {
      detail: { ...(thrown.length && describeThrown(thrown[0])), ...detail },
    });
  }

  reportWith(token: Token, init: DiagnosticInit): void {
    this.host.report(this.diagnose(token, init));
  }

  diagnose(token: Token, init: DiagnosticInit): Diagnostic {
    const source = { operator: this.plan.id, ...init.source };
    const detail = { operatorPath: this.path, location: this.site.location, ...init.detail };
    return createDiagnostic(token, this.host.secrets.hideInRecord({ ...init, source, detail }));
  }
}
