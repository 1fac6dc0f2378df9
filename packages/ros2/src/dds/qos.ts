import { dds, type Pointer } from './library.ts';

/** What an endpoint offers or asks for. Durations are in nanoseconds, and may be infinite. */
export interface Policies {
  readonly isReliable: boolean;
  /** Whether late subscribers get earlier messages. */
  readonly isDurable: boolean;
  readonly deadline: number;
  readonly leaseDuration: number;
  readonly isManuallyAlive?: boolean;
  readonly isExclusive?: boolean;
}

/** The QoS of one of our own endpoints. */
export interface EndpointQos extends Policies {
  readonly depth: number;
  readonly lifespan: number;
  readonly userData: string;
  readonly partition?: string;
}

const INFINITY = 2n ** 63n - 1n;
/** Each vendor writes "forever" in its own way, as 68 years or more. */
const FOREVER_NS = 2e18;
const [KEEP_LAST, AUTOMATIC, UNLIMITED] = [0, 0, -1];

function durationOf(ns: number): bigint {
  return ns >= FOREVER_NS ? INFINITY : BigInt(Math.round(ns));
}

/** Calls `create` with a native QoS, which lasts for that call. */
export function withQos<T>(settings: EndpointQos, create: (qos: Pointer) => T): T {
  const native = dds();
  const { isReliable, isDurable, depth, userData, partition } = settings;
  const qos: Pointer = native.dds_create_qos();
  // With no time to block, a write fails where it would wait.
  native.dds_qset_reliability(qos, Number(isReliable), 0);
  native.dds_qset_durability(qos, Number(isDurable));
  native.dds_qset_history(qos, KEEP_LAST, depth);
  native.dds_qset_durability_service(qos, 0, KEEP_LAST, depth, UNLIMITED, UNLIMITED, UNLIMITED);
  native.dds_qset_deadline(qos, durationOf(settings.deadline));
  native.dds_qset_lifespan(qos, durationOf(settings.lifespan));
  native.dds_qset_liveliness(qos, AUTOMATIC, durationOf(settings.leaseDuration));
  native.dds_qset_writer_data_lifecycle(qos, false);
  native.dds_qset_userdata(qos, userData, userData.length);
  if (partition !== undefined) native.dds_qset_partition1(qos, partition);
  try {
    return create(qos);
  } finally {
    native.dds_delete_qos(qos);
  }
}

/** The policies of a discovered endpoint. */
export function readPolicies(qos: Pointer): Policies {
  const native = dds();
  const kind = new Int32Array(1);
  const time = new BigInt64Array(1);
  const isSet = (found: boolean): boolean => found && kind[0] > 0;
  const duration = (found: boolean): number =>
    found && time[0] < FOREVER_NS ? Number(time[0]) : Number.POSITIVE_INFINITY;
  return {
    isReliable: isSet(native.dds_qget_reliability(qos, kind, null)),
    isDurable: isSet(native.dds_qget_durability(qos, kind)),
    deadline: duration(native.dds_qget_deadline(qos, time)),
    leaseDuration: duration(native.dds_qget_liveliness(qos, null, time)),
    isManuallyAlive: isSet(native.dds_qget_liveliness(qos, kind, null)),
    isExclusive: isSet(native.dds_qget_ownership(qos, kind)),
  };
}

/** The `USER_DATA` of a discovered endpoint, which ROS fills with `key=value;` pairs. */
export function readUserData(qos: Pointer): string {
  const native = dds();
  const [value, size] = [new BigUint64Array(1), new BigUint64Array(1)];
  if (!native.dds_qget_userdata(qos, value, size) || value[0] === 0n) return '';
  const text: string = native.koffi.decode(value[0], 'char', Number(size[0]));
  native.dds_free(value[0]);
  return text;
}
