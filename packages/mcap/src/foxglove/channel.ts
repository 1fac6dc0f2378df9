import { joinStamp, SplitStamp, type StampHalves } from '@hsdk/graph/add-on';
import { viewerEncodingOf } from '../encodings/choose.ts';
import type { View } from '../encodings/encoding.ts';
import type { TypeNames } from '../encodings/names.ts';
import { ByteList } from '../format/byte-list.ts';
import type { LogTimeline } from '../format/log-timeline.ts';
import { viewOf } from '../format/records.ts';
import type { ChannelSpec, Shared } from './protocol.ts';
import { SampleRing } from './ring.ts';
import type { Subscription } from './viewer.ts';

/** Serves one output. Its id is the output's. */
export class Channel {
  readonly id: number;
  private readonly subscriptions = new Set<Subscription>();
  private readonly view: View;
  private readonly message = new ByteList();
  private readonly logTime = new SplitStamp();
  private readonly stamp = new SplitStamp();
  private readonly warnings: Record<'slow' | 'overflowed' | 'unencodable', string>;
  /** The shared counts, as last seen. */
  private readonly seen = { overflowed: 0, unencodable: 0 };
  /** Its clock's time 0: as the clock has it, and on the timeline. */
  private zero: { epochNs: bigint; epoch: StampHalves; logTime: StampHalves } | undefined;
  private ring: SampleRing | undefined;

  constructor(
    private readonly spec: ChannelSpec,
    private readonly shared: Shared,
    private readonly timeline: LogTimeline,
  ) {
    this.id = spec.output;
    this.view = viewerEncodingOf(spec.layout);
    const start = `Samples of ${spec.topic} are being left out`;
    this.warnings = {
      slow: `${start}, since this viewer does not keep up with them.`,
      overflowed: `${start}, since they come faster than they can be sent.`,
      unencodable: `${start}, since they are not data or are over their maxBytes.`,
    };
  }

  get revision(): number | undefined {
    return this.view.revision;
  }

  advertisement(names: TypeNames): object {
    const { messageEncoding, schema } = this.view.kind(names);
    return {
      id: this.id,
      topic: this.spec.topic,
      encoding: messageEncoding,
      schemaName: schema?.name,
      schema: schema?.text,
      schemaEncoding: schema?.encoding,
    };
  }

  add(subscription: Subscription): void {
    // Samples that are already in the ring go only to the earlier subscribers.
    this.drain();
    this.subscriptions.add(subscription);
    Atomics.store(this.shared.wanted, this.id, 1);
    if (!this.spec.hidesText) return;
    subscription.warn(
      `The texts in ${this.spec.topic} are left empty, since they could repeat a sensitive parameter.`,
    );
  }

  remove(subscription: Subscription): void {
    this.subscriptions.delete(subscription);
    if (this.subscriptions.size === 0) Atomics.store(this.shared.wanted, this.id, 0);
  }

  /** Lets the schema learn from a sample that is not sent. */
  learn(bytes: Uint8Array): void {
    this.encode(viewOf(bytes), 0, bytes.length);
  }

  useRing(memory: SharedArrayBuffer): void {
    this.drain();
    this.ring = new SampleRing(memory);
  }

  /** Sends the samples that have come, and says if some have not. */
  drain(): void {
    this.ring?.drain(this.send);
    for (const loss of ['overflowed', 'unencodable'] as const) {
      const count = this.shared[loss][this.id];
      if (count === this.seen[loss]) continue;
      this.seen[loss] = count;
      for (const subscription of this.subscriptions) subscription.warn(this.warnings[loss]);
    }
  }

  private readonly send = (from: DataView, start: number, end: number, time: number): void => {
    const { shared, id } = this;
    let data: Uint8Array | undefined;
    for (const subscription of this.subscriptions) {
      if (subscription.isBehind) {
        shared.skipped[id]++;
        subscription.warn(this.warnings.slow);
        continue;
      }
      if (data === undefined) this.setTimes(time);
      data ??= this.encode(from, start, end);
      if (data === undefined) {
        shared.skipped[id]++;
        subscription.warn(this.warnings.unencodable);
        continue;
      }
      subscription.send(joinStamp(this.logTime), data);
      shared.sent[id]++;
    }
  };

  private setTimes(captureTime: number): void {
    const epochNs = Atomics.load(this.shared.epochs, this.id);
    if (this.zero?.epochNs !== epochNs)
      this.zero = { epochNs, epoch: SplitStamp.of(epochNs), logTime: this.timeline.place(epochNs) };
    this.logTime.set(this.zero.logTime, captureTime);
    this.stamp.set(this.zero.epoch, captureTime);
  }

  /** One sample that cannot be shown must not end the server. */
  private encode(from: DataView, start: number, end: number): Uint8Array | undefined {
    this.message.length = 0;
    try {
      this.view.encode(from, start, end, this.message, this.stamp);
      return this.message.bytes;
    } catch {
      return undefined;
    }
  }
}
