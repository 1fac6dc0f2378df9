import { randomUUID } from 'node:crypto';
import { checked, dds, type Entity, offThread, type Pointer } from './library.ts';
import { PASS_THROUGH } from './opcodes.ts';
import { type EndpointQos, withQos } from './qos.ts';

/** The size of a `dds_topic_descriptor_t`, and where its type's name, and its opcodes' count and start are. */
const [DESCRIPTOR_BYTES, NAME_AT, COUNT_AT, OPCODES_AT] = [96, 16, 32, 40];
/** Where a `ddsi_serdata` has its type. */
const SERTYPE_AT = 24;

/** The size of a `dds_sample_info_t`. */
export const SAMPLE_INFO_BYTES = 64;

/** A topic whose messages are plain bytes. With no type information, peers match it by the type's name. */
export function createTopic(
  participant: Entity,
  name: string,
  type: string,
  opcodes: readonly number[] = PASS_THROUGH,
): Entity {
  const { koffi, dds_create_topic } = dds();
  // One buffer holds the descriptor, the opcodes and the name, so that all three outlast the call.
  const nameAt = DESCRIPTOR_BYTES + 4 * opcodes.length;
  const bytes = Buffer.from(new ArrayBuffer(nameAt + Buffer.byteLength(type) + 1));
  const address = BigInt(koffi.address(bytes));
  // Its size and alignment.
  bytes.writeUInt32LE(1, 0);
  bytes.writeUInt32LE(1, 4);
  bytes.writeBigUInt64LE(address + BigInt(nameAt), NAME_AT);
  bytes.writeUInt32LE(opcodes.length, COUNT_AT);
  bytes.writeBigUInt64LE(address + BigInt(DESCRIPTOR_BYTES), OPCODES_AT);
  new Uint32Array(bytes.buffer, DESCRIPTOR_BYTES, opcodes.length).set(opcodes);
  bytes.write(type, nameAt);
  return checked(
    dds_create_topic(participant, bytes, name, null, null),
    `create the topic ${name}`,
  );
}

/** QoS that matches no other endpoint. */
export function isolatedQos(userData = ''): EndpointQos {
  const never = Number.POSITIVE_INFINITY;
  const durations = { deadline: never, leaseDuration: never, lifespan: never };
  const partition = `hsdk-${randomUUID()}`;
  return { isReliable: false, isDurable: false, depth: 1, ...durations, userData, partition };
}

/**
 * Cyclone's own record of a type, which is needed to write bytes, and lasts while any topic has the
 * type. Version 0.10 has no call that gives it, so it is read from a sample that is sent to nobody else.
 */
export async function sertypeOf(participant: Entity, type: string): Promise<Pointer> {
  const native = dds();
  const topic = createTopic(participant, 'hsdk/probe', type);
  const ends = withQos(isolatedQos(), (qos): Entity[] => [
    native.dds_create_reader(participant, topic, qos, null),
    native.dds_create_writer(participant, topic, qos, null),
  ]);
  try {
    const [reader, writer] = ends.map((it) => checked(it, `describe ${type}`));
    const taken = new BigUint64Array(1);
    checked(native.dds_write(writer, Buffer.alloc(8)), `describe ${type}`);
    const count = native.dds_takecdr(reader, taken, 1, Buffer.alloc(SAMPLE_INFO_BYTES), 0);
    checked(count - 1, `describe ${type}`);
    const sertype: Pointer = native.koffi.decode(taken[0], SERTYPE_AT, 'void *');
    native.ddsi_serdata_unref(taken[0]);
    return sertype;
  } finally {
    for (const entity of [...ends, topic]) await offThread(native.dds_delete, entity);
  }
}
