import { CdrWriter } from '@hsdk/rosmsg/backend';
import { checked, dds, type Entity, offThread, type Pointer } from './library.ts';
import { type EndpointQos, withQos } from './qos.ts';
import { createTopic, sertypeOf } from './topic.ts';

const SDK_DATA = 2;
/** A larger message takes many packets, so another thread sends it. */
const MAX_DIRECT_BYTES = 65_536;

/** A DDS writer of bytes. */
export class Writer {
  private readonly native = dds();
  private readonly cdr = new CdrWriter();
  /** An `iovec`: the address of the message, and its length. */
  private readonly vector = new BigUint64Array(2);
  private view: DataView | undefined;

  private constructor(
    readonly entity: Entity,
    private readonly topic: Entity,
    private readonly sertype: Pointer,
  ) {}

  /** If it fails, what it has made goes with the participant. */
  static async open(
    participant: Entity,
    name: string,
    type: string,
    qos: EndpointQos,
  ): Promise<Writer> {
    const topic = createTopic(participant, name, type);
    const sertype = await sertypeOf(participant, type);
    const entity = withQos(qos, (it) => dds().dds_create_writer(participant, topic, it, null));
    return new Writer(checked(entity, 'create a writer'), topic, sertype);
  }

  /** How many readers it has been matched with. */
  get readerCount(): number {
    return this.native.dds_get_matched_subscriptions(this.entity, null, 0);
  }

  /** Begins a message. */
  begin(): CdrWriter {
    return this.cdr.reset();
  }

  /** Sends the message, and gives Cyclone's code, which is negative for a failure. */
  send(): number | Promise<number> {
    const { native, cdr, vector } = this;
    // Cyclone sends whole words, and would fill the last with whatever is in its memory.
    while (cdr.length % 4 !== 0) cdr.uint8(0);
    if (cdr.view !== this.view) {
      this.view = cdr.view;
      vector[0] = BigInt(native.koffi.address(new Uint8Array(cdr.view.buffer)));
    }
    const { length } = cdr;
    vector[1] = BigInt(length);
    const serdata = native.ddsi_serdata_from_ser_iov(this.sertype, SDK_DATA, 1, vector, length);
    if (length <= MAX_DIRECT_BYTES) return native.dds_writecdr(this.entity, serdata);
    return offThread(native.dds_writecdr, this.entity, serdata);
  }

  /** Cyclone first waits up to a second for reliable readers to have everything. */
  async close(): Promise<void> {
    await offThread(this.native.dds_delete, this.entity);
    await offThread(this.native.dds_delete, this.topic);
  }
}
