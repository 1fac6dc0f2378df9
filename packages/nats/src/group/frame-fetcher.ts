import type { MsgRequest } from '@nats-io/jetstream';
import { extentOf, type Joined, Joiner } from '../pieces.ts';
import type { Stream } from '../stream/stream.ts';
import type { Delivery } from './deliveries.ts';

/** Fetches a frame's pieces from the stream by number, since a delivery to a group holds no data. */
export class FrameFetcher {
  private readonly joiner: Joiner;
  private next: number;

  constructor(
    readonly delivery: Delivery,
    private readonly stream: Stream,
    maxFrameBytes: number,
  ) {
    this.joiner = new Joiner(maxFrameBytes);
    this.next = delivery.seq;
  }

  /**
   * Gives the frame; `'unstored'` if its producer has yet to store a piece; or `'gone'` if another
   * member has finished it, or its producer never did.
   */
  async advance(): Promise<Joined | 'unstored' | 'gone'> {
    const { stream, delivery } = this;
    for (;;) {
      const isFirst = this.next === delivery.seq;
      const request = { seq: this.next, next_by_subj: isFirst ? undefined : stream.subject };
      const stored = await stream.manager.streams.getMessage(stream.name, request as MsgRequest);
      if (stored === null) return isFirst ? 'gone' : 'unstored';
      const piece = { data: stored.data, headers: stored.header };
      if (extentOf(piece)?.id !== delivery.extent?.id) return 'gone';
      this.next = stored.seq + 1;
      const frame = this.joiner.add(piece);
      if (frame !== undefined) return frame;
    }
  }
}
