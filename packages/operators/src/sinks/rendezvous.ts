import { RuntimeError } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';
import { Channel } from './channel.ts';

type Side = 'run' | 'loop';

/** Pairs each run of a sink with the loop that reads it. Either may come first. */
export class Rendezvous {
  private waiting: { readonly side: Side; readonly channel: Channel } | undefined = undefined;

  /** Gives the channel that this side shares with the other. */
  join(side: Side): Channel {
    const { waiting } = this;
    if (waiting?.side === side) {
      throw new RuntimeError(
        'NotReady',
        `another ${side} is already waiting at this sink; begin one loop for each run before ` +
          'starting the next run',
        { token: tokens.RUNTIME_SINK_READER_AMBIGUOUS },
      );
    }
    const channel = waiting?.channel ?? new Channel();
    this.waiting = waiting ? undefined : { side, channel };
    return channel;
  }

  /** Stops waiting for the other side, if that has not come. */
  leave(channel: Channel): void {
    if (this.waiting?.channel === channel) this.waiting = undefined;
  }
}
