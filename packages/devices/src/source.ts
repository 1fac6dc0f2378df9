import { throwIfFailure } from '@hsdk/diagnostics';
import {
  Contract,
  type Duration,
  type Emitted,
  type ExecutionContext,
  Inbox,
  isFixedType,
  isTensorType,
  Operator,
  type Outcome,
  Output,
  onNotified,
  type PayloadType,
  type Rate,
  type Received,
  seconds,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import {
  Connection,
  type ConnectionOptions,
  checkConnectionOptions,
  reasonOf,
} from './connection.ts';
import { type DeviceClockOptions, deviceClock } from './device-clock.ts';
import type { Framing, PacketListener } from './framer.ts';
import type { Device } from './links/link.ts';
import { check, checkWait } from './options.ts';
import { tokens } from './tokens.ts';

/** What serial and UDP sources have in common. */
export interface SourceOptions<P extends PayloadType, Packet>
  extends Pick<ConnectionOptions, 'reconnect'> {
  /**
   * Makes a packet's value. Throw for a corrupt packet, and return `undefined` for one that is of
   * no interest. To make a tensor, fill and return a loan from `pool`.
   */
  readonly decode: (
    packet: Packet,
    pool: Pick<Output<P>, 'allocateTensor'>,
  ) => Emitted<P> | undefined;
  /** Takes capture times from the device's counter; they are the times of arrival unless given. */
  readonly deviceClock?: DeviceClockOptions & {
    readonly counter: (value: Received<P>, packet: Packet) => number | bigint;
  };
  /** How often values come, from which the compiler sizes queues. */
  readonly rate?: Rate;
  /** A longer silence is a loss of the device. With a `rate`, ten periods and at least a second. */
  readonly timeout?: Duration;
  /** How many packets may wait for a busy consumer before the oldest is dropped; 1024 unless given. */
  readonly backlog?: number;
  /** Lets a number in a fixed-layout value be NaN, which otherwise marks its packet as corrupt. */
  readonly allowNaN?: boolean;
}

/** An operator that reads a device. */
export interface DeviceSource<P extends PayloadType> extends Operator {
  /** The samples that the device has sent. */
  readonly out: Output<P>;
}

export const sourceOptionNames = [
  'decode',
  'deviceClock',
  'rate',
  'timeout',
  'backlog',
  'allowNaN',
  'reconnect',
] as const;

function checkSourceOptions<P extends PayloadType, Packet>(
  what: string,
  options: SourceOptions<P, Packet>,
): void {
  checkConnectionOptions(what, options);
  check.function(`${what}'s decode`, options.decode);
  checkWait(`${what}'s timeout`, options.timeout);
  check.integer(`${what}'s backlog`, options.backlog ?? 1, 1, 65_536);
  check.optionalChoice(`${what}'s allowNaN`, options.allowNaN, [true, false]);
  if (options.deviceClock === undefined) return;
  checkOptions(`${what}'s deviceClock`, options.deviceClock, ['bits', 'tick', 'counter']);
  check.function(`${what}'s deviceClock.counter`, options.deviceClock.counter);
  deviceClock({ bits: options.deviceClock.bits, tick: options.deviceClock.tick });
}

function hasNaN(value: unknown): boolean {
  if (typeof value !== 'object') return Number.isNaN(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    // Passing each number to a callback would box it.
    const items = value as unknown[];
    return typeof items[0] === 'object' ? items.some(hasNaN) : items.includes(Number.NaN);
  }
  for (const key in value) if (hasNaN(Reflect.get(value as object, key))) return true;
  return false;
}

/** Makes the class of a source. Packets wait undecoded, so `decode` may reuse its objects. */
export function sourceOf<P extends PayloadType, Packet>(
  what: string,
  type: P,
  device: Device,
  options: SourceOptions<P, Packet> & ConnectionOptions,
  framingFor: (listener: PacketListener) => Framing,
): new () => DeviceSource<P> {
  checkSourceOptions(what, options);
  const { decode, deviceClock: counting, rate, backlog = 1024, allowNaN = false } = options;
  const timeout = options.timeout ?? (rate && seconds(Math.max(1, Math.ceil(10 / rate.hz))));

  return class ReadDevice extends Operator {
    readonly out = new Output(type, { rate });
    private readonly packets = new Inbox<Packet>({ capacity: backlog, onFull: 'dropOldest' });
    readonly #counts = { corrupt: 0, ignored: 0, disconnects: 0 };
    readonly #clock = counting && deviceClock({ bits: counting.bits, tick: counting.tick });
    #connection: Connection | undefined;
    #watchdog: NodeJS.Timeout | undefined;
    #reads = 0;

    override contract(): Contract {
      return new Contract().trigger(onNotified(this.packets));
    }

    override isConnected(): boolean {
      return this.#connection?.isUp === true;
    }

    override ownCounts(): Record<string, number> {
      return this.#counts;
    }

    override start(ctx: ExecutionContext): Promise<void> {
      const framing = framingFor({
        // This inbox makes room, so it refuses only once the run is stopping.
        packet: (packet) => this.packets.push(packet as Packet).ok,
        corrupt: (error) => this.#skip(error, ctx),
      });
      const connection = new Connection(device, options, ctx, this.#counts, {
        data: (bytes) => {
          this.#reads++;
          this.#watchdog?.refresh();
          connection.noteReturn();
          try {
            framing.write(bytes);
          } catch (error) {
            this.packets.fail(error);
          }
        },
        changed: () => {
          clearInterval(this.#watchdog);
          if (!connection.link) framing.reset();
          else if (timeout) this.#watch(connection, timeout);
        },
        failed: (error) => this.packets.fail(error),
      });
      this.#connection = connection;
      return connection.open();
    }

    compute(ctx: ExecutionContext): Outcome {
      const packet = this.packets.receiveData().unwrap();
      let value: Emitted<P> | undefined;
      let time = ctx.activationTime;
      try {
        value = throwIfFailure(decode(packet, this.out));
        if (value === undefined) return void this.#counts.ignored++;
        if (!(value instanceof Promise)) this.#checkValue(value);
        if (counting && this.#clock)
          time = this.#clock.captureTime(counting.counter(value, packet), time);
      } catch (error) {
        return this.#skip(error, ctx);
      }
      if (value instanceof Promise) {
        value.catch(() => {});
        throw check.error(`${what}'s decode must not be async; do slow work in a later operator`);
      }
      return this.out.emit(value, time);
    }

    override stop(): Promise<void> | undefined {
      return this.#connection?.close();
    }

    #checkValue(value: unknown): void {
      if (isTensorType(type)) return;
      if (!type.accepts(value)) throw new Error(type.explain(value, 'the value'));
      if (!allowNaN && isFixedType(type) && hasNaN(value)) {
        throw new Error('the value holds NaN; if the device means that, pass allowNaN: true');
      }
    }

    /** Logs the 1st, the 10th, the 100th and so on, since a wrong baud rate corrupts them all. */
    #skip(error: unknown, ctx: ExecutionContext): void {
      const count = ++this.#counts.corrupt;
      if (!Number.isInteger(Math.log10(count))) return;
      const reason = JSON.stringify(reasonOf(error).slice(0, 200));
      ctx.log.warn(
        `${tokens.DEVICE_PACKET_CORRUPT}: ${count} skipped from ${device.name}, the last for ${reason}`,
      );
    }

    #watch(connection: Connection, silence: Duration): void {
      const check = (): void => {
        // If it was this thread that stood still, bytes are waiting to be read.
        const before = this.#reads;
        setTimeout(() => before === this.#reads && connection.noteSilence(silence), 20).unref();
      };
      this.#watchdog = setInterval(check, silence / 1e6);
    }
  };
}
