import { dirname, join } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  Operator,
  type Outcome,
  Output,
  onReady,
  onTimer,
  type Time,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/backend';
import { checkChoice, type FaultHandler, faultHandler, type OnDamage, refusal } from '../faults.ts';
import { type HeaderFinder, headerFinder, Stamp } from '../messages/stamp.ts';
import { unpacked } from '../messages/unpacked.ts';
import type { Cursor } from '../order/cursor.ts';
import { MessageReader } from '../order/reader.ts';
import type { BagChannel, Store } from '../storage/contents.ts';
import { invalidMessage, placeOf } from '../topics.ts';
import type { BagTopic, Convert, Outlet } from './outlet.ts';
import { recorderLeadNs, Timeline } from './timeline.ts';

/** How a bag is played. */
export interface BagSourceOptions {
  /** Whether a message waits until the clock reaches its log time (the default), or only for room. */
  readonly pace?: boolean;
  /** Capture times: the `'header'` stamp where there is one (the default), or always the `'log'` time. */
  readonly time?: 'header' | 'log';
  /** At a corrupt chunk or message: `'fail'` the run (the default), or `'warn'` and go on. */
  readonly onDamage?: OnDamage;
}

/** The topics to play, by the names of their outputs. */
export type BagTopics = Readonly<Record<string, BagTopic>>;

interface Route {
  readonly topic: string;
  readonly output: Output;
  readonly convert: Convert;
  readonly findHeader: HeaderFinder | undefined;
}

/** Plays topics of a bag, one message an activation, in order of log time. */
export class BagSource<T extends BagTopics> extends Operator {
  readonly out: { readonly [K in keyof T]: Output<NonNullable<T[K]>['type']> };
  private readonly onFault: FaultHandler;
  private readonly stamp = new Stamp();
  private reader!: MessageReader<Route>;
  private timeline!: Timeline;
  private cursor: Cursor<Route> | undefined;
  private invalidCount = 0;

  constructor(
    private readonly store: Store,
    private readonly outlets: ReadonlyMap<string, Outlet>,
    private readonly options: BagSourceOptions,
  ) {
    super();
    checkOptions('a bag source', options, ['pace', 'time', 'onDamage']);
    checkChoice('pace', options.pace, [true, false]);
    checkChoice('time', options.time, ['header', 'log']);
    checkChoice('onDamage', options.onDamage, ['fail', 'warn']);
    this.onFault = faultHandler(options.onDamage);
    const outputs = [...outlets].map(([key, { type, rate }]) => [key, new Output(type, { rate })]);
    this.out = Object.fromEntries(outputs);
  }

  override contract(): Contract {
    return new Contract().trigger(this.options.pace === false ? onReady() : onTimer());
  }

  override inputFiles(): readonly string[] {
    const { files } = this.store;
    return [...files, join(dirname(files[0]), 'metadata.yaml')];
  }

  override start(ctx: ExecutionContext): void {
    const { store, outlets } = this;
    const usesHeaders = this.options.time !== 'log';
    const routes = new Map<BagChannel, Route>();
    for (const [key, { name: topic, channels, converter }] of outlets) {
      const output = this.out[key];
      for (const channel of channels) {
        const findHeader = usesHeaders ? headerFinder(channel) : undefined;
        routes.set(channel, { topic, output, findHeader, convert: converter(channel, output) });
      }
    }
    for (const fault of store.faults) this.onFault(fault);
    const topics = usesHeaders ? Array.from(outlets.values(), (it) => it.channels) : [];
    this.timeline = new Timeline(ctx.clock, recorderLeadNs(store, topics));
    this.reader = new MessageReader(store, routes, this.onFault);
    if (this.readOn(ctx)) return;
    ctx.log.warn(`${store.path} has no messages on the chosen topics`);
    if (this.options.pace !== false) ctx.wakeAt(ctx.clock.now());
  }

  compute(ctx: ExecutionContext): Outcome {
    const { cursor } = this;
    if (cursor === undefined) return ctx.complete();
    const { route } = cursor;
    let value: unknown;
    let isStamped = false;
    try {
      const message = unpacked(this.store, cursor);
      isStamped = this.stamp.read(message, route.findHeader);
      value = route.convert(message);
    } catch (error) {
      this.skip(cursor, error);
    }
    if (value !== undefined) {
      const emitted = route.output.emit(value, this.captureTime(cursor, isStamped));
      if (!emitted.ok) return emitted;
    }
    if (!this.readOn(ctx)) ctx.complete();
  }

  override stop(ctx: ExecutionContext): void {
    if (this.invalidCount > 1)
      ctx.log.warn(`${this.store.path}: messages skipped as unreadable: ${this.invalidCount}`);
  }

  override fractionDone(): number {
    return this.reader.fractionRead;
  }

  private readOn(ctx: ExecutionContext): boolean {
    const cursor = this.reader.next();
    this.cursor = cursor;
    if (cursor === undefined) return false;
    if (this.options.pace !== false) ctx.wakeAt(this.arrivalTime(cursor));
    return true;
  }

  /** Only the first is reported in full, since a whole topic may be like it. */
  private skip(cursor: Cursor<Route>, error: unknown): void {
    if (error instanceof RuntimeError) throw error;
    if (this.invalidCount++ === 0) this.onFault(invalidMessage(cursor, cursor.route.topic, error));
  }

  private arrivalTime(cursor: Cursor<Route>): Time {
    try {
      return this.timeline.ofLog(cursor);
    } catch (error) {
      throw outOfReach(cursor, error);
    }
  }

  private captureTime(cursor: Cursor<Route>, isStamped: boolean): Time {
    try {
      return isStamped ? this.timeline.ofStamp(this.stamp) : this.timeline.ofLog(cursor);
    } catch (error) {
      throw outOfReach(cursor, error);
    }
  }
}

function outOfReach(cursor: Cursor<Route>, error: unknown): RuntimeError {
  const where = placeOf(cursor, cursor.route.topic);
  const why = (error as Error).message.replace(
    /check its unit.*/,
    "if topics are stamped by different clocks, pass time: 'log'",
  );
  return refusal('BAG_STAMP_INVALID', `${where}: ${why}`);
}
