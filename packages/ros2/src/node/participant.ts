import { setTimeout as sleep } from 'node:timers/promises';
import { Discovery, PUBLICATIONS, SUBSCRIPTIONS } from '../dds/discovery.ts';
import type { Warn } from '../dds/faults.ts';
import { checked, dds, type Entity, offThread } from '../dds/library.ts';
import { Announcer } from './announcer.ts';
import { cycloneConfig, defaultDomain } from './settings.ts';
import { watchSocketDrops } from './socket-drops.ts';

/** How long the peers that are already running get to answer. */
const DISCOVERY_MS = 250;
/** What `dds_create_domain` gives if an earlier run or another thread has made it. */
const PRECONDITION_NOT_MET = -4;

interface SharedParticipant {
  readonly opened: Promise<Participant>;
  users: number;
}

const participants = new Map<number, SharedParticipant>();

async function createParticipant(domain: number): Promise<Entity> {
  const config = cycloneConfig(process.env);
  const native = dds();
  const what = `join domain ${domain}, with CYCLONEDDS_URI ${process.env.CYCLONEDDS_URI ? 'as it is' : 'unset'}`;
  // The domain stays for the life of the process, since other threads may be using it.
  const code = await offThread(native.dds_create_domain, domain, config);
  if (code !== PRECONDITION_NOT_MET) checked(code, what);
  const qos = native.dds_create_qos();
  // ROS takes a participant for one of its own by this.
  const userData = 'enclave=/;';
  native.dds_qset_userdata(qos, userData, userData.length);
  const entity = await offThread(native.dds_create_participant, domain, qos, null);
  native.dds_delete_qos(qos);
  return checked(entity, what);
}

/** A thread's membership of a DDS domain, which its operators share. */
export class Participant {
  readonly publications: Discovery;
  readonly subscriptions: Discovery;
  readonly announcer: Announcer;
  /** Resolves once running peers have had time to answer, and the nodes are announced. It never rejects. */
  readonly discovered: Promise<void>;
  /** Moves stamps from a distant clock onto the run's. All topics share it, so that they stay aligned. */
  stampShiftNs: bigint | undefined;
  private unwatchDrops: (() => void) | undefined;

  private constructor(
    readonly domain: number,
    readonly entity: Entity,
  ) {
    this.publications = new Discovery(entity, PUBLICATIONS);
    this.subscriptions = new Discovery(entity, SUBSCRIPTIONS);
    this.announcer = new Announcer(entity, this.publications);
    // Messages flow without an announcement, and Cyclone has printed why it failed.
    this.discovered = sleep(DISCOVERY_MS).then(() => this.announcer.start().catch(() => {}));
  }

  /** Each call that succeeds must be followed by one of `leave`. */
  static async join(domain: number = defaultDomain(process.env)): Promise<Participant> {
    const shared = participants.get(domain) ?? {
      opened: createParticipant(domain).then((entity) => new Participant(domain, entity)),
      users: 0,
    };
    participants.set(domain, shared);
    shared.users++;
    try {
      return await shared.opened;
    } catch (error) {
      participants.delete(domain);
      throw error;
    }
  }

  /** All topics share the sockets, so only the first subscriber is told. */
  warnOfDrops(warn: Warn): void {
    this.unwatchDrops ??= watchSocketDrops(this.domain, warn);
  }

  async leave(): Promise<void> {
    const shared = participants.get(this.domain);
    if (shared === undefined || --shared.users > 0) return;
    participants.delete(this.domain);
    this.unwatchDrops?.();
    await this.discovered;
    await this.publications.close();
    await this.subscriptions.close();
    await offThread(dds().dds_delete, this.entity);
  }
}
