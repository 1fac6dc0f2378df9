import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { RuntimeError } from '@hsdk/diagnostics';
import type { ObserverContext, RunEnd } from '@hsdk/runtime';
import { EntryCursor, Tag } from '../format/entries.ts';
import { StateEntries } from '../format/state.ts';
import { EntryQueue } from '../recording/entry-queue.ts';
import { BLOCK_START } from '../recording/protocol.ts';
import { type Report, SAVE_CHANNEL } from './protocol.ts';

/**
 * A queue that neither holds nor fails a live run. While the writer is behind, it keeps its open block,
 * and drops that block's entries if it fills. Simulated time loses nothing by waiting, and is held.
 */
export class FlightQueue extends EntryQueue {
  private unsent: SharedArrayBuffer | undefined;
  private hasDropped = false;
  /** What the dropped entries said that still holds. */
  private carried: Uint8Array | undefined;

  constructor(context: ObserverContext) {
    super(context);
    subscribe(SAVE_CHANNEL, this.noteSave);
  }

  override async close(end: RunEnd): Promise<void> {
    unsubscribe(SAVE_CHANNEL, this.noteSave);
    this.sendUnsent();
    await super.close(end);
    this.context.send('closed');
  }

  protected override takeBlock(entryBytes: number): void {
    if (this.unsent) this.drop(this.unsent);
    const { carried } = this;
    super.takeBlock(entryBytes + (carried?.length ?? 0));
    if (carried === undefined) return;
    this.bytes.set(carried, this.end);
    this.end += carried.length;
    this.carried = undefined;
  }

  protected override offer(block: SharedArrayBuffer): void {
    if (this.context.simulated) {
      super.offer(block);
      return;
    }
    this.unsent = block;
    if (!this.isBacklogged()) this.sendUnsent();
  }

  protected override caughtUp(): void {
    super.caughtUp();
    this.sendUnsent();
  }

  protected override fail({ message }: RuntimeError): void {
    this.context.send({ kind: 'failed', message } satisfies Report);
    super.caughtUp();
    this.opened();
  }

  /** As an entry, so that the file is saved at this very point however far behind the writer is. */
  private readonly noteSave = (reason: unknown): void => {
    this.beginParts(Tag.Save, 0, 0, [Buffer.from(String(reason).slice(0, 200))]);
    this.commit();
  };

  private sendUnsent(): void {
    if (this.unsent) this.lend(this.unsent, this.hasDropped);
    this.unsent = undefined;
    this.hasDropped = false;
  }

  private drop(block: SharedArrayBuffer): void {
    const state = new StateEntries();
    let samples = 0;
    for (const entry = new EntryCursor(this.bytes, BLOCK_START); entry.next(this.end); ) {
      if (entry.tag === Tag.Sample) samples++;
      else if (entry.tag === Tag.Save) state.keep(entry, '');
      else state.note(entry);
    }
    this.carried = state.bytes();
    this.hasDropped = true;
    this.free.push(block);
    this.context.send({ kind: 'lost', samples } satisfies Report);
  }
}
