import { checked, dds, type Entity, offThread, type Pointer } from './library.ts';
import { type Policies, readPolicies, readUserData } from './qos.ts';
import { ALIVE, INSTANCE_AT, INSTANCE_STATE_AT, VALID_DATA_AT } from './reader.ts';
import { SAMPLE_INFO_BYTES } from './topic.ts';
import { WakeupPipe } from './wakeup-pipe.ts';

/** A reader or a writer in the domain, which may be our own. Its names are those of DDS. */
export interface Endpoint {
  readonly handle: bigint;
  readonly topic: string;
  readonly type: string;
  readonly policies: Policies;
  readonly userData: string;
  /** ROS's type hash, which Humble does not give. */
  readonly hash: string | undefined;
}

/** Hears that an endpoint has come, or gone. */
export type EndpointListener = (endpoint: Endpoint, isPresent: boolean) => void;

/** Cyclone's handles of the topics on which it lists endpoints. */
export const [PUBLICATIONS, SUBSCRIPTIONS] = [0x7fff0003, 0x7fff0004];
/** Where a `dds_builtintopic_endpoint_t` has these. */
const [TOPIC_AT, TYPE_AT, QOS_AT] = [40, 48, 56];

function readEndpoint(handle: bigint, sample: Pointer): Endpoint {
  const { koffi } = dds();
  const qos: Pointer = koffi.decode(sample, QOS_AT, 'void *');
  const userData = readUserData(qos);
  return {
    handle,
    topic: koffi.decode(sample, TOPIC_AT, 'str'),
    type: koffi.decode(sample, TYPE_AT, 'str'),
    policies: readPolicies(qos),
    userData,
    hash: /(?:^|;)typehash=(RIHS01_[0-9a-f]{64});/.exec(userData)?.[1],
  };
}

/** Keeps the list of a domain's writers, or of its readers. */
export class Discovery {
  private readonly present = new Map<bigint, Endpoint>();
  private readonly listeners = new Set<EndpointListener>();
  private readonly pipe = new WakeupPipe(() => this.update());
  private readonly reader: Entity;

  constructor(participant: Entity, builtinTopic: Entity) {
    this.reader = dds().dds_create_reader(participant, builtinTopic, null, this.pipe.listener);
    if (this.reader < 0) this.pipe.close();
    checked(this.reader, 'discover endpoints');
    this.update();
  }

  endpoints(): Endpoint[] {
    return [...this.present.values()];
  }

  /** Tells `listener` of each endpoint that is there now, and then of each change. Gives the function that stops that. */
  watch(listener: EndpointListener): () => void {
    for (const endpoint of this.endpoints()) listener(endpoint, true);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes in what Cyclone has learnt, without waiting to be told. */
  update(): void {
    const native = dds();
    const loan = new BigUint64Array(1);
    const info = Buffer.alloc(SAMPLE_INFO_BYTES);
    while (native.dds_take(this.reader, loan.fill(0n), info, 1, 1) > 0) {
      const handle = info.readBigUInt64LE(INSTANCE_AT);
      const known = this.present.get(handle);
      const isNew = known === undefined && info[VALID_DATA_AT] !== 0;
      const endpoint = isNew ? readEndpoint(handle, loan[0]) : known;
      native.dds_return_loan(this.reader, loan, 1);
      if (endpoint && isNew) this.tell(endpoint, true);
      if (endpoint && info[INSTANCE_STATE_AT] !== ALIVE) this.tell(endpoint, false);
    }
  }

  async close(): Promise<void> {
    this.listeners.clear();
    await offThread(dds().dds_delete, this.reader);
    this.pipe.close();
  }

  private tell(endpoint: Endpoint, isPresent: boolean): void {
    if (isPresent) this.present.set(endpoint.handle, endpoint);
    else this.present.delete(endpoint.handle);
    for (const listener of this.listeners) listener(endpoint, isPresent);
  }
}
