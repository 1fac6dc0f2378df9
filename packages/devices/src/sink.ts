import { setTimeout } from 'node:timers/promises';
import { describeValue, RuntimeError, throwIfFailure } from '@hsdk/diagnostics';
import {
  type ExecutionContext,
  Input,
  Operator,
  type PayloadType,
  type Received,
} from '@hsdk/graph';
import {
  bytesOf,
  Connection,
  type ConnectionOptions,
  checkConnectionOptions,
} from './connection.ts';
import type { Device } from './links/link.ts';
import { check, checkPacket, isPacket } from './options.ts';
import { tokens } from './tokens.ts';

/** What serial and UDP sinks have in common. */
export interface SinkOptions<P extends PayloadType> extends ConnectionOptions {
  /** Makes a value's whole packet, with any delimiter. Text is sent as UTF-8. */
  readonly encode: (value: Received<P>, ctx: ExecutionContext) => string | Uint8Array;
  /**
   * While the device is away, samples are dropped and counted as lost (the default), so that it
   * gets no stale command. With `'wait'` they wait for it, and so does a blocking producer.
   */
  readonly whileAway?: 'drop' | 'wait';
  /** Written last, however the run ends, such as a command that stops a motor. */
  readonly sendOnStop?: string | Uint8Array;
}

/** An operator that writes to a device. */
export interface DeviceSink<P extends PayloadType> extends Operator {
  /** The samples to send to the device. */
  readonly in: Input<P>;
}

export const sinkOptionNames = [
  'encode',
  'whileAway',
  'sendOnOpen',
  'sendOnStop',
  'reconnect',
] as const;

/** How long a device that takes no bytes may hold up each write at the end of a run. */
const LAST_WRITE_MS = 500;

function checkedBytes(packet: unknown, { maxBytes }: Device): Uint8Array {
  const bytes = isPacket(packet) ? bytesOf(packet) : undefined;
  if (bytes && !(maxBytes && bytes.length > maxBytes)) return bytes;
  const message = bytes
    ? `encode gave ${bytes.length} bytes, and a packet holds at most ${maxBytes}`
    : `encode gave ${describeValue(packet)}, not a string or a Uint8Array`;
  throw new RuntimeError('InvalidArgument', message, { token: tokens.DEVICE_PACKET_INVALID });
}

/** Makes the class of a sink. It writes one packet at a time, so a slow device is backpressure. */
export function sinkOf<P extends PayloadType>(
  what: string,
  type: P,
  device: Device,
  options: SinkOptions<P>,
): new () => DeviceSink<P> {
  const { encode, whileAway = 'drop', sendOnStop } = options;
  checkConnectionOptions(what, options);
  check.function(`${what}'s encode`, encode);
  check.optionalChoice(`${what}'s whileAway`, whileAway, ['drop', 'wait']);
  checkPacket(`${what}'s sendOnStop`, sendOnStop);

  return class WriteDevice extends Operator {
    static readonly drivesDevice = true;
    readonly in = new Input(type);
    readonly #counts = { sent: 0, lost: 0, disconnects: 0 };
    #connection!: Connection;
    #failure: unknown;
    /** Ends the wait that `compute` is in. */
    #interrupt: (() => void) | undefined;

    override isConnected(): boolean {
      return this.#connection?.isUp === true;
    }

    override ownCounts(): Record<string, number> {
      return this.#counts;
    }

    override async start(ctx: ExecutionContext): Promise<void> {
      this.#failure = undefined;
      this.#connection = new Connection(device, options, ctx, this.#counts, {
        changed: () => this.#interrupt?.(),
        failed: (error) => {
          this.#failure = error;
          this.#interrupt?.();
        },
      });
      const connection = this.#connection;
      ctx.signal.addEventListener('abort', async () => {
        // A write that is under way may well succeed.
        if (connection.link) await setTimeout(LAST_WRITE_MS, undefined, { ref: false });
        if (connection === this.#connection) this.#interrupt?.();
      });
      await this.#connection.open();
      this.#raise();
    }

    async compute(ctx: ExecutionContext): Promise<void> {
      const packet = throwIfFailure(encode(this.in.receiveData().unwrap(), ctx));
      const bytes = checkedBytes(packet, device);
      let isSent = await this.#write(bytes);
      while (!isSent && whileAway === 'wait' && !ctx.signal.aborted && !this.#failure) {
        if (!this.#connection.link) await this.#untilInterrupted();
        if (!ctx.signal.aborted) isSent = await this.#write(bytes);
      }
      this.#counts[isSent ? 'sent' : 'lost']++;
      this.#raise();
    }

    override finish(): void {
      this.#raise();
    }

    override async stop(ctx: ExecutionContext): Promise<void> {
      if (sendOnStop !== undefined) {
        const gaveUp = setTimeout(LAST_WRITE_MS, false, { ref: false });
        const isSent = await Promise.race([this.#connection.write(bytesOf(sendOnStop)), gaveUp]);
        if (!isSent) ctx.log.warn(`${tokens.DEVICE_LOST}: ${device.name} did not take sendOnStop`);
      }
      await this.#connection.close();
    }

    #raise(): void {
      if (this.#failure) throw this.#failure;
    }

    /** A write to a device that has stopped reading never ends by itself. */
    #write(bytes: Uint8Array): Promise<boolean> {
      return new Promise((resolve, reject) => {
        this.#interrupt = () => resolve(false);
        this.#connection.write(bytes).then(resolve, reject);
      });
    }

    #untilInterrupted(): Promise<false> {
      return new Promise((resolve) => {
        this.#interrupt = () => resolve(false);
      });
    }
  };
}
