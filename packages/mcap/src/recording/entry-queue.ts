import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { createLogger, RuntimeError } from '@hsdk/diagnostics';
import { encodedSize, type FixedCodec } from '@hsdk/graph';
import { copyBytes } from '@hsdk/rosmsg/backend';
import type { ObserverContext, RunEnd } from '@hsdk/runtime';
import { HEAD_BYTES } from '../format/entries.ts';
import { lengthOf } from '../format/packing.ts';
import { tokens } from '../tokens.ts';
import { BLOCK_START, type FromWriter, type ToWriter } from './protocol.ts';

const BLOCK_BYTES = 2 ** 20;
/** How much may wait for the disk before the thread is held: a third of a second of 1080p RGB. */
const BACKLOG_BYTES = 2 ** 26;

/**
 * Carries one thread's entries to the writer, in blocks of shared memory. The writer also reads the
 * open block, so an entry reaches the disk even if this thread hangs straight after it.
 */
export class EntryQueue {
  view: DataView = new DataView(new ArrayBuffer(0));
  protected bytes: Uint8Array = new Uint8Array();
  private committed: Int32Array = new Int32Array(1);
  protected end = 0;
  private blockBytes = BLOCK_BYTES;
  /** The blocks that the writer has, oldest first, and those that it has given back. */
  private readonly lent: SharedArrayBuffer[] = [];
  protected readonly free: SharedArrayBuffer[] = [];
  private readonly port: MessagePort;
  private readonly gone: Promise<void>;
  private closing = false;
  private release: (() => void) | undefined;
  protected opened: () => void = () => {};

  constructor(protected readonly context: ObserverContext) {
    const { port1, port2 } = new MessageChannel();
    context.send(port2, [port2]);
    this.port = port1.on('message', (message) => this.receive(message));
    this.gone = new Promise<void>((resolve) => port1.once('close', resolve)).then(() => {
      const message = "the recording's writer has ended early";
      if (!this.closing)
        this.fail(new RuntimeError('Failure', message, { token: tokens.RECORDING_WRITE_FAILED }));
    });
  }

  /** Resolves when the file is open, or the run has been failed. */
  open(message: ToWriter): Promise<void> {
    this.port.postMessage(message);
    return new Promise((resolve) => {
      this.opened = resolve;
    });
  }

  /** Begins an entry, and gives the offset in `view` of its body. `commit` ends it. */
  begin(tag: number, subject: number, bodyBytes: number): number {
    const bytes = HEAD_BYTES + bodyBytes;
    if (this.end + bytes > this.bytes.length) this.takeBlock(bytes);
    const { view, end } = this;
    view.setUint8(end, tag);
    view.setUint16(end + 1, subject, true);
    view.setUint32(end + 3, bodyBytes, true);
    this.end = end + bytes;
    return end + HEAD_BYTES;
  }

  /** Begins an entry whose body ends with a value, after `ownBytes` that the caller writes. */
  beginFixed(
    tag: number,
    subject: number,
    ownBytes: number,
    codec: FixedCodec,
    value: unknown,
  ): number {
    const body = this.begin(tag, subject, ownBytes + encodedSize(codec, value));
    codec.write(this.view, body + ownBytes, value);
    return body;
  }

  /** The same for a value that is encoded already. */
  beginParts(tag: number, subject: number, ownBytes: number, parts: readonly Uint8Array[]): number {
    const body = this.begin(tag, subject, ownBytes + lengthOf(parts));
    let at = body + ownBytes;
    for (const part of parts) {
      copyBytes(part, this.bytes, at);
      at += part.length;
    }
    return body;
  }

  commit(): void {
    Atomics.store(this.committed, 0, this.end);
  }

  /** Resolves when its entries are written and, if it is the last queue, the file is complete. */
  close(end: RunEnd): Promise<void> {
    this.closing = true;
    this.port.postMessage({ kind: 'close', end } satisfies ToWriter);
    return this.gone;
  }

  protected takeBlock(entryBytes: number): void {
    // Every entry begun so far is whole.
    this.commit();
    // With room to spare, the small entries that follow a frame need no block of their own.
    if (BLOCK_START + entryBytes > this.blockBytes) this.blockBytes = entryBytes + BLOCK_BYTES / 4;
    let block = this.free.pop();
    while (block && block.byteLength < this.blockBytes) block = this.free.pop();
    block ??= new SharedArrayBuffer(this.blockBytes);
    this.view = new DataView(block);
    this.bytes = new Uint8Array(block);
    this.committed = new Int32Array(block, 0, 1);
    this.end = BLOCK_START;
    this.commit();
    this.offer(block);
  }

  /** Passes on the block that has just been opened. */
  protected offer(block: SharedArrayBuffer): void {
    this.lend(block, false);
    if (this.isBacklogged()) this.release ??= this.context.hold();
  }

  protected lend(block: SharedArrayBuffer, followsLoss: boolean): void {
    this.lent.push(block);
    this.port.postMessage({ kind: 'block', block, followsLoss } satisfies ToWriter);
  }

  protected caughtUp(): void {
    this.release?.();
    this.release = undefined;
  }

  protected isBacklogged(): boolean {
    return this.lent.length > Math.max(2, BACKLOG_BYTES / this.blockBytes);
  }

  private receive(message: FromWriter): void {
    if (message.kind === 'failed') {
      this.fail(new RuntimeError(message.code, message.message, { token: message.token }));
    } else if (message.kind === 'opened') {
      this.opened();
    } else if (message.kind === 'kept') {
      createLogger({}).warn(message.notice);
    } else if (message.kind === 'progress') {
      this.context.extendDeadline();
    } else {
      this.free.push(this.lent.shift() as SharedArrayBuffer);
      if (this.closing) this.context.extendDeadline();
      if (!this.isBacklogged()) this.caughtUp();
    }
  }

  protected fail(error: RuntimeError): void {
    this.context.fail(error);
    this.opened();
  }
}
