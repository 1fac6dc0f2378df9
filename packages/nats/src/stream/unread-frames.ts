import { floorOf, PREFIX, type Stream } from './stream.ts';

/**
 * The frames that a producer has stored, and some subscriber has yet to acknowledge. They tell it when
 * to wait, where the stream's own refusal will not do: a user's stream may discard old messages or
 * have no limit, and replicas that fill up come to differ, because each refuses messages by itself.
 */
export class UnreadFrames {
  private readonly frames: { readonly seq: number; bytes: number; messages: number }[] = [];
  private bytes = 0;
  private messages = 0;

  /** Counts a frame whose last message has this number. */
  add(seq: number, bytes: number, messages: number): void {
    this.frames.push({ seq, bytes, messages });
    this.bytes += bytes;
    this.messages += messages;
  }

  /** Whether a frame may follow. Half of the room is left for what an earlier producer has stored. */
  admits(stream: Stream, bytes: number, messages: number): boolean {
    const { capacity } = stream;
    return (
      this.frames.length === 0 ||
      (this.bytes + bytes <= capacity.bytes / 2 &&
        this.messages + messages <= capacity.messages / 2)
    );
  }

  /** Asks how far the subscribers have come. */
  async update(stream: Stream): Promise<void> {
    // Where messages are kept in any case, the user's other consumers may be as late as they like.
    const places = (await stream.consumers()).filter(
      ({ name }) => !stream.keepsHistory || name.startsWith(PREFIX),
    );
    const floor = Math.min(...places.map(floorOf));
    const count = this.frames.findLastIndex(({ seq }) => seq <= floor) + 1;
    for (const { bytes, messages } of this.frames.splice(0, count)) {
      this.bytes -= bytes;
      this.messages -= messages;
    }
  }
}
