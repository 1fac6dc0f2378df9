import { dirname, join } from 'node:path';
import { formatRoughDuration, type Result, RuntimeError } from '@hsdk/diagnostics';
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
import { checkOptions } from '@hsdk/graph/add-on';
import { tokens } from '../../tokens.ts';
import { check, type FaultHandler, faultHandler, type OnDamage, refusal, warn } from '../faults.ts';
import { withLatched } from '../latched.ts';
import { ChannelReader } from '../messages/channel-reader.ts';
import { decompressedMessage } from '../messages/decompressed.ts';
import type { MessageCursor } from '../order/cursor.ts';
import { type BagRange, WHOLE, type Window, windowOf } from '../order/range.ts';
import { MessageReader } from '../order/reader.ts';
import type { BagChannel, BagStore } from '../storage/contents.ts';
import { invalidMessage, placeOf } from '../topics.ts';
import { PlaybackTimes, TopicTimes } from './playback-times.ts';
import { stampClockOf } from './stamp-clocks.ts';
import type { BagTopic, Convert, PlayableTopic } from './topic.ts';

/** A wait that a user is told of. */
const LONG_GAP_NS = 3600e9;

/** How a bag is played. */
export interface BagSourceOptions extends BagRange {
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
  readonly reader: ChannelReader;
  readonly usesStamps: boolean;
  readonly topicTimes: TopicTimes;
}

/** Plays topics of a bag, one message an activation, in order of log time. */
export class BagSource<T extends BagTopics> extends Operator {
  /** An output for each topic, under the key that it was given. */
  readonly out: { readonly [K in keyof T]: Output<NonNullable<T[K]>['type']> };
  private readonly onFault: FaultHandler;
  private readonly window: Window;
  private reader!: MessageReader<Route>;
  private times!: PlaybackTimes;
  private cursor: MessageCursor<Route> | undefined;
  private invalidCount = 0;
  private lastArrival = Number.NaN;

  constructor(
    private readonly store: BagStore,
    private readonly playables: ReadonlyMap<string, PlayableTopic>,
    private readonly options: BagSourceOptions,
  ) {
    super();
    checkOptions('a bag source', options, ['pace', 'time', 'onDamage', 'start', 'end']);
    check.optionalChoice('pace', options.pace, [true, false]);
    check.optionalChoice('time', options.time, ['header', 'log']);
    check.optionalChoice('onDamage', options.onDamage, ['fail', 'warn']);
    this.onFault = faultHandler(options.onDamage);
    this.window = windowOf(store, options);
    const outputs = [...playables].map(([key, { type, options }]) => [
      key,
      new Output(type, { rate: options.rate }),
    ]);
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
    const { playables, window } = this;
    const played = [...playables.values()].flatMap((it) => it.channels);
    const store = withLatched(this.store, played, window);
    for (const fault of store.faults) this.onFault(fault);
    const stamped = [...playables.values()].filter(
      (it) => (it.options.time ?? this.options.time) !== 'log',
    );
    const { leadNs, reference } = stampClockOf(
      store,
      stamped,
      stamped.length < playables.size,
      window,
    );
    const routes = new Map<BagChannel, Route>();
    for (const [key, playable] of playables) {
      const { name: topic, channels, converter, definitions } = playable;
      const output = this.out[key];
      const topicTimes = new TopicTimes(topic, playable === reference);
      const usesStamps = stamped.includes(playable);
      for (const channel of channels) {
        const reader = new ChannelReader(channel, definitions);
        routes.set(channel, {
          topic,
          output,
          reader,
          usesStamps,
          topicTimes,
          convert: converter(channel, output),
        });
      }
    }
    this.reader = new MessageReader(store, routes, this.onFault, window);
    this.cursor = this.reader.next();
    if (this.cursor === undefined) {
      const where = window === WHOLE ? '' : ' between its start and end';
      ctx.log.warn(`${store.path} has no messages on the chosen topics${where}`);
      if (this.options.pace !== false) ctx.wakeAt(ctx.clock.now());
      return;
    }
    warnOfJumps(store);
    this.times = new PlaybackTimes(ctx.clock, store, leadNs, this.cursor);
    this.waitFor(this.cursor, ctx);
  }

  compute(ctx: ExecutionContext): Outcome {
    const { cursor } = this;
    if (cursor === undefined) return ctx.complete();
    const { reader, usesStamps, convert } = cursor.route;
    let value: unknown;
    let isStamped = false;
    try {
      const stored = decompressedMessage(this.store, cursor);
      const message = reader.decodable(stored);
      isStamped = usesStamps && reader.readStamp(message);
      value = convert(message, stored);
    } catch (error) {
      this.skip(cursor, error);
    }
    if (value instanceof Promise) return this.emitLater(ctx, cursor, value, isStamped);
    return this.emit(ctx, cursor, value, isStamped);
  }

  override stop(ctx: ExecutionContext): void {
    if (this.invalidCount > 1)
      ctx.log.warn(`${this.store.path}: messages skipped as unreadable: ${this.invalidCount}`);
  }

  override fractionDone(): number {
    return this.reader.fractionRead;
  }

  private async emitLater(
    ctx: ExecutionContext,
    cursor: MessageCursor<Route>,
    value: Promise<unknown>,
    isStamped: boolean,
  ): Promise<void> {
    const settled = await value.catch((error) => this.skip(cursor, error));
    this.emit(ctx, cursor, settled, isStamped)?.unwrap();
  }

  /** Emits a message's value, unless it had none, and goes on to the next. */
  private emit(
    ctx: ExecutionContext,
    cursor: MessageCursor<Route>,
    value: unknown,
    isStamped: boolean,
  ): Result<unknown> | undefined {
    if (value !== undefined) {
      const emitted = cursor.route.output.emit(value, this.captureTime(cursor, isStamped));
      if (!emitted.ok) return emitted;
    }
    this.cursor = this.reader.next();
    if (this.cursor === undefined) ctx.complete();
    else this.waitFor(this.cursor, ctx);
    return undefined;
  }

  private waitFor(cursor: MessageCursor<Route>, ctx: ExecutionContext): void {
    if (this.options.pace === false) return;
    const arrival = this.arrivalTime(cursor);
    if (arrival - this.lastArrival > LONG_GAP_NS) {
      const gap = `${placeOf(cursor, cursor.route.topic)} follows a gap of ${formatRoughDuration(arrival - this.lastArrival)}`;
      warn(tokens.BAG_CLOCK_JUMP, `${gap}; to close it up, pass a shorter maxGap to openBag()`);
    }
    this.lastArrival = arrival;
    ctx.wakeAt(arrival);
  }

  /** Only the first is reported in full, since a whole topic may be like it. */
  private skip(cursor: MessageCursor<Route>, error: unknown): void {
    if (error instanceof RuntimeError) throw error;
    if (this.invalidCount++ === 0) this.onFault(invalidMessage(cursor, cursor.route.topic, error));
  }

  private arrivalTime(cursor: MessageCursor<Route>): Time {
    try {
      return this.times.arrival(cursor);
    } catch (error) {
      throw outOfReach(cursor, error);
    }
  }

  private captureTime(cursor: MessageCursor<Route>, isStamped: boolean): Time {
    try {
      const { reader, topicTimes } = cursor.route;
      return isStamped
        ? this.times.ofStamp(reader.stamp, cursor, topicTimes)
        : this.times.ofLog(cursor, topicTimes);
    } catch (error) {
      throw outOfReach(cursor, error);
    }
  }
}

function warnOfJumps({ path, clock }: BagStore): void {
  const farthestNs = Math.max(0, ...clock.shiftsNs.map((ns) => Math.abs(Number(ns))));
  if (farthestNs === 0) return;
  const message = `${path} has log times that jump by ${formatRoughDuration(farthestNs)}; they are moved to join the longest stretch, with their stamps`;
  warn(tokens.BAG_CLOCK_JUMP, message);
}

function outOfReach(cursor: MessageCursor<Route>, error: unknown): RuntimeError {
  return refusal(
    tokens.BAG_STAMP_INVALID,
    `${placeOf(cursor, cursor.route.topic)}: ${(error as Error).message}`,
  );
}
