import { createLogger, type Logger, RuntimeError } from '@hsdk/diagnostics';
import type { Clock, Duration, ExecutionContext, Time } from '@hsdk/graph';
import type { Device } from '@hsdk/tensor';
import type { Moment } from '../edges/edge.ts';
import type { Node } from './node.ts';
import type { OnTimer } from './triggers/on-timer.ts';

/** The `ctx` of one operator's callbacks. */
export class Context implements ExecutionContext {
  readonly path: string;
  readonly clock: Clock;
  readonly #node: Node;
  #moment: Moment;
  #log: Logger | undefined = undefined;

  constructor(node: Node, clock: Clock = node.hooks?.clockRead ? hookedClock(node) : node.clock) {
    this.path = node.path;
    this.clock = clock;
    this.#node = node;
    this.#moment = node.moment;
  }

  /** Has `activationTime` read another moment: that of the chain which is running the operator. */
  static useMoment(context: Context, moment: Moment): void {
    context.#moment = moment;
  }

  get activationTime(): Time {
    // Short enough that V8 always inlines it, so the time is never boxed. NaN takes the long way.
    return this.#moment.time || +this.readTime();
  }

  get degraded(): boolean {
    return this.#node.selection?.degraded === true;
  }

  get device(): Device {
    const { device } = this.#node;
    if (device !== undefined) return device;
    const message = `${this.path} has no device, since none of its ports is in device memory`;
    throw new RuntimeError('NotFound', message);
  }

  get log(): Logger {
    this.#log ??= createLogger({ operator: this.path }, this.#node.host.secrets.hideInValue);
    return this.#log;
  }

  get signal(): AbortSignal {
    return this.#node.calls.signal;
  }

  get stopping(): boolean {
    return this.#node.host.status.stopping;
  }

  get cutShort(): boolean {
    return this.#node.host.status.cutShort;
  }

  get inputFiles(): readonly string[] {
    return this.#node.host.status.inputFiles;
  }

  wakeAt(time: Time): void {
    const node = this.#node;
    if (node.plan.trigger.kind !== 'onTimer' || !Number.isFinite(time)) this.#refuseWake(time);
    if (node.state.isOver) return;
    (node.trigger.declared as OnTimer).add(Math.round(time));
    node.wake();
  }

  wakeAfter(duration: Duration): void {
    this.wakeAt(this.#node.clock.now() + checkDuration(duration, 'wakeAfter'));
  }

  sleep(duration: Duration): Promise<void> {
    return this.#node.calls.sleep(checkDuration(duration, 'sleep'));
  }

  complete(): void {
    this.#node.complete();
  }

  requestCompletion(): void {
    this.#node.host.requestEnd('requestedCompleted');
  }

  requestStop(): void {
    this.#node.host.requestEnd('stopped');
  }

  private readTime(): Time {
    if (Number.isNaN(this.#moment.time)) this.#node.readTime();
    return this.#moment.time;
  }

  #refuseWake(time: unknown): never {
    throw Number.isFinite(time)
      ? new RuntimeError('NotSupported', `${this.path} asks for a wake, so it must run onTimer()`)
      : new RuntimeError('InvalidArgument', `wakeAt() needs a time, not ${String(time)}`);
  }
}

function hookedClock({ clock, hooks }: Node): Clock {
  return {
    now(): Time {
      const time = clock.now();
      hooks?.clockRead?.(time);
      return time;
    },
    toEpochNs: (time) => clock.toEpochNs(time),
    fromEpochNs: (epochNs) => clock.fromEpochNs(epochNs),
  };
}

function checkDuration(duration: Duration, method: string): number {
  if (Number.isFinite(duration)) return Math.max(0, Math.round(duration));
  throw new RuntimeError(
    'InvalidArgument',
    `${method}() needs a duration, not ${String(duration)}`,
  );
}
