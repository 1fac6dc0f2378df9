import type { MessageBytes } from '@hsdk/rosmsg/backend';
import { checked, dds, type Entity, offThread } from './library.ts';
import { type EndpointQos, withQos } from './qos.ts';
import { SAMPLE_INFO_BYTES } from './topic.ts';
import { WakeupPipe } from './wakeup-pipe.ts';

/** Where a `dds_sample_info_t` has these. */
export const [INSTANCE_STATE_AT, VALID_DATA_AT, TIMESTAMP_AT, INSTANCE_AT, PUBLICATION_AT] = [
  8, 12, 16, 24, 32,
];
/** The instance state of a topic that has a writer. */
export const ALIVE = 16;

/** A message begins here, so that the fields after its four-byte header are aligned for typed arrays. */
const START = 4;

/** The message that was last taken. One serves for all, so that taking allocates next to nothing. */
export class TakenMessage implements MessageBytes {
  view: DataView = new DataView(new ArrayBuffer(1024));
  readonly start = START;
  end = START;
  readonly info: Buffer = Buffer.alloc(SAMPLE_INFO_BYTES);
  private bytes = new Uint8Array(this.view.buffer, START);

  /** Its writer's handle, as discovery gives it. */
  get publication(): bigint {
    return this.info.readBigUInt64LE(PUBLICATION_AT);
  }

  /** When it was sent, by its writer's clock. */
  get sentNs(): bigint {
    return this.info.readBigInt64LE(TIMESTAMP_AT);
  }

  /** Where to put a message of this size. */
  reserve(size: number): Uint8Array {
    if (size > this.bytes.length) {
      this.view = new DataView(new ArrayBuffer(START + Math.ceil(size * 1.25)));
      this.bytes = new Uint8Array(this.view.buffer, START);
    }
    this.end = START + size;
    return this.bytes;
  }
}

const serdata = new BigUint64Array(1);

/**
 * A DDS reader, whose history is the only queue. Cyclone does not count what it drops from that, but
 * it calls the listener once for each sample. What was announced and never taken was dropped.
 */
export class Reader {
  readonly entity: Entity;
  /** Messages that newer ones replaced in the history. */
  overflow = 0;
  private readonly native = dds();
  private readonly pipe: WakeupPipe;
  /** The listener's calls that are not yet accounted for; negative while some are still in the pipe. */
  private announced = 0;
  /** Samples taken since the history was last empty. */
  private takenSinceEmpty = 0;
  private hasBeenFull = false;
  private isAlive = true;

  constructor(
    participant: Entity,
    topic: Entity,
    readonly qos: EndpointQos,
    onData: () => void,
  ) {
    this.pipe = new WakeupPipe((count) => {
      this.announced += count;
      onData();
    });
    const { listener } = this.pipe;
    this.entity = withQos(qos, (it) =>
      this.native.dds_create_reader(participant, topic, it, listener),
    );
    if (this.entity < 0) this.pipe.close();
    checked(this.entity, 'create a reader');
  }

  /** Copies the oldest message into `message`, and says whether there was one. It never waits. */
  take(message: TakenMessage): boolean {
    const { native } = this;
    const { info } = message;
    while (native.dds_takecdr(this.entity, serdata, 1, info, 0) > 0) {
      const pointer = serdata[0];
      const isMessage = info[VALID_DATA_AT] !== 0;
      if (isMessage) {
        const size: number = native.ddsi_serdata_size(pointer);
        native.ddsi_serdata_to_ser(pointer, 0, size, message.reserve(size));
      }
      native.ddsi_serdata_unref(pointer);
      this.countSample(isMessage, info[INSTANCE_STATE_AT] === ALIVE);
      if (isMessage) return true;
    }
    this.takenSinceEmpty = 0;
    this.countOverflow(0);
    return false;
  }

  async close(): Promise<void> {
    await offThread(this.native.dds_delete, this.entity);
    this.pipe.close();
  }

  private countSample(isMessage: boolean, isAlive: boolean): void {
    // The last writer's leaving is announced too. It has a sample of its own only in an empty history.
    this.announced -= isMessage && this.isAlive && !isAlive ? 2 : 1;
    this.isAlive = isAlive;
    if (isMessage && ++this.takenSinceEmpty >= this.qos.depth) this.hasBeenFull = true;
    this.countOverflow(this.qos.depth);
  }

  private countOverflow(mostWaiting: number): void {
    const excess = this.announced - mostWaiting;
    if (excess <= 0) return;
    if (mostWaiting > 0) this.hasBeenFull = true;
    if (this.hasBeenFull) this.overflow += excess;
    this.announced = mostWaiting;
  }
}
