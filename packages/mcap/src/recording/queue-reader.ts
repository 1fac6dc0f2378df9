import { type MessagePort, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import { RuntimeError } from '@hsdk/diagnostics';
import type { RunEnd } from '@hsdk/runtime';
import { EntryCursor } from '../format/entries.ts';
import { tokens } from '../tokens.ts';
import type { EntrySink } from './entry-sink.ts';
import { BLOCK_START, type FromWriter, type ToWriter } from './protocol.ts';

/** How long an entry may wait in memory. */
const FLUSH_MS = 200;

/** The writer's end of every queue: drains them into a sink, until the last has closed. */
export class QueueReader {
  /** Each queue's port, with the place reached in its open block. */
  private readonly queues = new Map<MessagePort, EntryCursor | undefined>();
  /** How the run ended: the worst that a queue has said. */
  private end: RunEnd = 'complete';
  private failure: FromWriter | undefined;
  private readonly parent = parentPort as MessagePort;
  private readonly ticker = setInterval(() => this.tick(), FLUSH_MS);

  constructor(
    private readonly path: string,
    private readonly sink: EntrySink,
  ) {
    this.parent.on('message', (port: MessagePort) => this.add(port));
  }

  /** Takes in all that the queues have committed so far. */
  catchUp(): void {
    for (const port of this.queues.keys()) while (this.giveTurn(port));
  }

  private add(port: MessagePort): void {
    this.queues.set(port, undefined);
    if (this.failure) port.postMessage(this.failure);
    port.on('close', () => this.close(port, 'incomplete'));
    port.on('message', (message: ToWriter) => {
      this.receive(port, message);
      // Node stays with a port for as long as it has messages, so a busy queue would keep the others
      // waiting. Their entries would then lag in the file, and a replay would hold all between.
      for (const other of this.queues.keys()) if (other !== port) this.giveTurn(other);
    });
  }

  private tick(): void {
    for (const port of this.queues.keys()) this.drain(port);
    this.attempt(() => this.sink.flush());
  }

  /** Says whether the queue had a message. */
  private giveTurn(port: MessagePort): boolean {
    const waiting = receiveMessageOnPort(port);
    if (waiting) this.receive(port, waiting.message);
    this.drain(port);
    return waiting !== undefined && this.queues.has(port);
  }

  private receive(port: MessagePort, message: ToWriter): void {
    if (message.kind === 'open') {
      this.attempt(() => this.sink.open(message));
      send(port, { kind: 'opened' });
    } else if (message.kind === 'block') {
      this.drain(port);
      if (this.queues.get(port)) send(port, { kind: 'freed' });
      if (message.followsLoss) this.sink.noteLoss?.();
      this.queues.set(port, new EntryCursor(new Uint8Array(message.block), BLOCK_START));
    } else {
      this.close(port, message.end);
    }
  }

  private drain(port: MessagePort): void {
    const cursor = this.queues.get(port);
    if (cursor === undefined) return;
    const committed = Atomics.load(new Int32Array(cursor.bytes.buffer, 0, 1), 0);
    this.attempt(() => this.sink.addEntries(cursor, committed));
  }

  /** A queue whose thread has died is closed too, and keeps what it had committed. */
  private close(port: MessagePort, end: RunEnd): void {
    if (!this.queues.has(port)) return;
    if (end !== 'complete' && this.end !== 'notStarted') this.end = end;
    this.drain(port);
    this.queues.delete(port);
    if (this.queues.size > 0) port.close();
    else void this.finish(port);
  }

  private async finish(port: MessagePort): Promise<void> {
    clearInterval(this.ticker);
    this.parent.close();
    try {
      if (!this.failure) await this.sink.end(this.end, () => send(port, { kind: 'progress' }));
    } catch (error) {
      send(port, this.describe(error as Error));
    }
    const notice = this.sink.release?.(this.end);
    if (notice !== undefined) send(port, { kind: 'kept', notice });
    port.close();
  }

  /** After a failure nothing more is written, so that the file ends with what is whole. */
  private attempt(write: () => void): void {
    if (this.failure) return;
    try {
      write();
    } catch (error) {
      this.failure = this.describe(error as Error);
      for (const port of this.queues.keys()) send(port, this.failure);
    }
  }

  private describe(error: Error): FromWriter {
    if (error instanceof RuntimeError && error.token !== undefined) {
      const { code, token } = error;
      return { kind: 'failed', code, token, message: error.message.slice(`${token}: `.length) };
    }
    const message = `${this.path} cannot be written: ${error.message}`;
    return { kind: 'failed', code: 'Failure', token: tokens.RECORDING_WRITE_FAILED, message };
  }
}

function send(port: MessagePort, message: FromWriter): void {
  port.postMessage(message);
}
