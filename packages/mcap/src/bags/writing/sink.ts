import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type OperatorSpec,
  type Outcome,
} from '@hsdk/graph';
import { checkOptions, SplitStamp } from '@hsdk/graph/add-on';
import type { RosPayload } from '@hsdk/rosmsg';
import { CdrWriter, checkRosPayload } from '@hsdk/rosmsg/backend';
import { tokens } from '../../tokens.ts';
import { check, refusal } from '../faults.ts';
import type { BagChannel, BagSchema } from '../storage/contents.ts';
import { isTfStatic, LATCHED_QOS } from '../storage/qos.ts';
import { BagWriter, isSingleFile } from './bag-writer.ts';
import { loadZstd } from './mcap-writer.ts';

/** The payload of each topic to write, by the topic's name. */
export type BagSinkTopics = Readonly<Record<string, RosPayload>>;

/** Options of a {@link bagSink}. */
export interface BagSinkOptions {
  /** The bag's folder, or one `.mcap` file. */
  readonly path: string;
  /** Whether to replace a bag that exists. It is replaced only if the streams come to their end. */
  readonly overwrite?: boolean;
  /** `'zstd'` compresses each chunk. `'none'` unless given. */
  readonly compression?: 'none' | 'zstd';
  /** By topic, the `frame_id` of a header that has none. */
  readonly frameIds?: Readonly<Record<string, string>>;
  /** The topics that ROS is to play as latched, such as a map. `/tf_static` always is. */
  readonly latched?: readonly string[];
}

const TOPIC_NAME = /^(\/[A-Za-z_]\w*)+$/;
/** The most that a killed process loses. */
const FLUSH_EVERY_MS = 500;

/** A capture time as a log time and as a header. One serves for all, so that writing allocates little. */
class CaptureTime {
  readonly log = new SplitStamp();
  readonly header = { stamp: { sec: 0, nanosec: 0 }, frame_id: '' };
  /** A whole second, on the run's clock and in the bag's two forms. */
  private anchor = Number.NaN;
  private anchorSec = 0;
  private anchorLog = SplitStamp.of(0n);

  set(time: number, ctx: ExecutionContext): void {
    if (!(Math.abs(time - this.anchor) < 3600e9)) {
      const ns = ctx.clock.toEpochNs(time);
      const nanosec = ns % 1_000_000_000n;
      this.anchor = Math.round(time) - Number(nanosec);
      this.anchorSec = Number(ns / 1_000_000_000n);
      this.anchorLog = SplitStamp.of(ns - nanosec);
    }
    const elapsed = Math.round(time) - this.anchor;
    const seconds = Math.floor(elapsed / 1e9);
    this.log.set(this.anchorLog, elapsed);
    this.header.stamp.sec = this.anchorSec + seconds;
    this.header.stamp.nanosec = elapsed - seconds * 1e9;
  }
}

function channelsFor(topics: BagSinkTopics): BagChannel[] {
  const schemas = new Map<string, BagSchema & { hash: string }>();
  return Object.entries(topics).map(([topic, type]) => {
    if (!TOPIC_NAME.test(topic)) {
      const message = `"${topic}" cannot name a ROS topic; write it as '/robot/odom', in letters, digits and underscores`;
      throw refusal(tokens.BAG_OUTPUT_INVALID, message);
    }
    checkRosPayload(type, `${topic} of bagSink()`);
    const { name, definition, hash } = type.ros.message;
    const schema = schemas.get(name) ?? {
      name,
      encoding: 'ros2msg',
      data: Buffer.from(definition),
      hash,
    };
    if (schema.hash !== hash)
      throw refusal(
        tokens.BAG_OUTPUT_INVALID,
        `${topic} defines ${name} otherwise than another topic does; use one definition`,
      );
    schemas.set(name, schema);
    const metadata = new Map([
      ['offered_qos_profiles', ''],
      ['topic_type_hash', hash],
    ]);
    return { topic, type: name, messageEncoding: 'cdr', schema, metadata };
  });
}

function markLatched(channels: readonly BagChannel[], latched: readonly string[]): BagChannel[] {
  if (!Array.isArray(latched))
    throw refusal(tokens.BAG_OPTION_INVALID, "latched must be a list of topics, as in ['/map']");
  const topics = channels.map((it) => it.topic);
  for (const topic of latched) check.optionalChoice('a topic in latched', topic, topics);
  return channels.map((it) =>
    latched.includes(it.topic) || isTfStatic(it.topic)
      ? { ...it, metadata: new Map(it.metadata).set('offered_qos_profiles', LATCHED_QOS) }
      : it,
  );
}

/** Writes each sample on its inputs as a message of a ROS 2 bag, logged at its capture time. */
export class BagSink<T extends BagSinkTopics> extends Operator {
  /** So a replay runs it only when asked to. */
  static readonly writesFiles = true;
  /** An input for each topic, under the key that it was given. */
  readonly in: { readonly [K in keyof T]: Input<T[K]> };
  private readonly topics: readonly { input: Input; type: RosPayload; frameId: string }[];
  private readonly channels: readonly BagChannel[];
  private readonly cdr = new CdrWriter();
  private readonly time = new CaptureTime();
  private bag!: BagWriter;
  private timer: NodeJS.Timeout | undefined;
  private isCommitted = false;

  constructor(
    types: T,
    channels: readonly BagChannel[],
    private readonly options: BagSinkOptions,
  ) {
    super();
    checkOptions('a bag sink', options, [
      'path',
      'overwrite',
      'compression',
      'frameIds',
      'latched',
    ]);
    check.optionalChoice('compression', options.compression, ['none', 'zstd']);
    isSingleFile(options.path);
    const { frameIds = {}, latched = [] } = options;
    this.channels = markLatched(channels, latched);
    checkOptions('frameIds', frameIds, Object.keys(types));
    this.topics = Object.entries(types).map(([topic, type]) => ({
      input: new Input(type),
      type,
      frameId: String(frameIds[topic] ?? ''),
    }));
    const inputs = Object.keys(types).map((topic, index) => [topic, this.topics[index].input]);
    this.in = Object.fromEntries(inputs);
  }

  override setup(spec: OperatorSpec): void {
    spec.on('dispose', (ctx) => this.close(ctx));
  }

  override async start(ctx: ExecutionContext): Promise<void> {
    // The bag stays open through a restart.
    if (this.bag !== undefined) return;
    const { path, overwrite, compression } = this.options;
    const compress = compression === 'zstd' ? await loadZstd() : undefined;
    const output = {
      overwrite: overwrite === true,
      inputs: ctx.inputFiles,
      isStopping: () => ctx.stopping,
    };
    this.bag = new BagWriter(path, this.channels, output, compress);
    const { mcap } = this.bag;
    // A failed write is met again by the next sample.
    this.timer = setInterval(() => mcap.flush().catch(() => {}), FLUSH_EVERY_MS).unref();
    await mcap.flush();
  }

  compute(ctx: ExecutionContext): Outcome {
    const { topics, cdr, time } = this;
    const { mcap, ids } = this.bag;
    let index = 0;
    while (topics[index].input.state !== 'selected') index++;
    const { input, type, frameId } = topics[index];
    const { data, captureTime } = input.selectedSample().unwrap();
    time.set(captureTime, ctx);
    time.header.frame_id = frameId;
    type.ros.write(cdr.reset(), data, time.header);
    const message = { view: cdr.view, start: 0, end: cdr.written.length };
    mcap.addMessage(ids[index], mcap.summary.counts[ids[index]], time.log, time.log, message);
    if (mcap.isFull || mcap.hasFailed) return mcap.flush();
  }

  override async finish(ctx: ExecutionContext): Promise<void> {
    clearInterval(this.timer);
    if (ctx.cutShort) return;
    await this.bag.commit();
    this.isCommitted = true;
  }

  /** What a run wrote before it was cut short is a whole bag, which replaces none. */
  private async close(ctx: ExecutionContext): Promise<void> {
    clearInterval(this.timer);
    const { bag } = this;
    if (bag === undefined || this.isCommitted) return;
    try {
      await (bag.replaces || bag.messages === 0 ? bag.end() : bag.commit());
    } finally {
      // An empty bag would only be in the way of the next run.
      if (bag.messages === 0) bag.discard();
      const notice = bag.keep();
      if (notice !== undefined) ctx.log.warn(notice);
    }
  }
}

/** The class of a sink that writes a ROS 2 bag. It has an input for each topic, as `in['/odom']`. */
export function bagSink<T extends BagSinkTopics>(
  topics: T,
): OperatorClass<BagSink<T>, [options: BagSinkOptions]> {
  const channels = channelsFor(topics ?? {});
  if (channels.length === 0)
    throw refusal(
      tokens.BAG_OUTPUT_INVALID,
      "bagSink() needs a topic, as in { '/odom': Odometry }",
    );
  return class BagFileSink extends BagSink<T> {
    constructor(options: BagSinkOptions) {
      super(topics, channels, options);
    }
  };
}
