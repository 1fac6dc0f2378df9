import { nearestName } from '@hsdk/diagnostics';
import type { Endpoint } from '../dds/discovery.ts';
import type { Warn } from '../dds/faults.ts';
import { dds, type Entity, offThread } from '../dds/library.ts';
import type { EndpointQos } from '../dds/qos.ts';
import { Reader, TakenMessage } from '../dds/reader.ts';
import { createTopic, isolatedQos } from '../dds/topic.ts';
import { ddsTopicName, ddsTypeName, rosTopicName } from '../node/names.ts';
import type { Participant } from '../node/participant.ts';
import { tokens } from '../tokens.ts';
import { readerOpcodes } from './byte-order.ts';
import { ADAPTS, hashData, qosMismatch, type TypeName, typeMismatch } from './mismatch.ts';
import type { Address } from './options.ts';

/** How long a topic may be without a peer before that is reported. */
export const ABSENCE_MS = 5000;

/** A publisher of the topic. Readers that ask for less than it offers hear it too. */
interface Publisher {
  /** The reader that suits it; undefined if its messages are to be skipped. */
  readonly reader: Reader | undefined;
  /** The send time of the first message that that reader gave. */
  heardFromNs: bigint | undefined;
  /** The send times of the first and last message that other readers gave before then. */
  early: [first: bigint, last: bigint] | undefined;
  isGone: boolean;
}

/** What a subscription tells its owner. */
export interface SubscriptionEvents {
  /** `next` may have a message. */
  readonly onData: () => void;
  readonly onError: (error: unknown) => void;
  readonly warn: Warn;
}

/**
 * A node's readers on a ROS topic. No one DDS reader gets the best of every publisher: a reliable one
 * is deaf to a best-effort publisher, and a best-effort one gets no repairs and no latched message.
 * So a policy that is left open is taken from each publisher, and each kind of publisher gets a reader.
 */
export class Subscription {
  /** Holds the message that `next` gave, until it is called again. */
  readonly message = new TakenMessage();
  /** Messages that were skipped, since their publisher has another definition of the type. */
  mismatched = 0;
  private readonly topic: Entity;
  private readonly readers: Reader[] = [];
  private readonly publishers = new Map<bigint, Publisher>();
  /** For each reader, the function that takes it out of the node's announcement. */
  private readonly unannouncers = new Map<Reader, () => void>();
  private readonly unwatch: () => void;
  private absence: NodeJS.Timeout | undefined;
  private readonly adapts: boolean;
  /** A reader that matches no writer. It shows the subscription to ROS's tools until there is a publisher. */
  private placeholder: Reader | undefined;
  private closing: Promise<void> | undefined;
  private hasDepartures = false;
  private turn = 0;
  private takenInTurn = 0;

  constructor(
    private readonly participant: Participant,
    private readonly address: Address,
    private readonly type: TypeName,
    private readonly events: SubscriptionEvents,
  ) {
    const { topic, qos } = address;
    const name = ddsTopicName(topic);
    this.adapts = !qos.reliability || !qos.durability;
    const opcodes = readerOpcodes(type.definitions);
    this.topic = createTopic(participant.entity, name, ddsTypeName(type.name), opcodes);
    if (this.adapts) this.placeholder = this.createReader(isolatedQos(hashData(type) + ADAPTS));
    else this.readerFor(this.qosFor(undefined));
    participant.warnOfDrops(events.warn);
    this.warnIfAbsent(() => absenceOf(participant, topic));
    this.unwatch = participant.publications.watch((peer, isPresent) => {
      if (peer.topic !== name) return;
      try {
        if (isPresent) this.addPublisher(peer);
        else this.removePublisher(peer);
      } catch (error) {
        events.onError(error);
      }
    });
  }

  /** Messages that were dropped from a full queue. */
  get overflow(): number {
    let sum = 0;
    for (let index = 0; index < this.readers.length; index++) sum += this.readers[index].overflow;
    return sum;
  }

  /** Takes the next message, and says whether there was one. */
  next(): boolean {
    const { readers, message } = this;
    // Each has a turn of at most its depth, so that a busy publisher starves no other. What the oldest
    // has queued comes first, since it may precede what a newer reader has of the same publisher.
    for (let left = readers.length + 1; left > 0 && readers.length > 0; left--) {
      const reader = readers[this.turn];
      const isAlone = readers.length === 1;
      while ((isAlone || this.takenInTurn++ < reader.qos.depth) && reader.take(message)) {
        if (this.isWanted(reader)) return true;
        if (!isAlone) this.takenInTurn--;
      }
      if (isAlone) break;
      this.turn = (this.turn + 1) % readers.length;
      this.takenInTurn = 0;
    }
    this.turn = 0;
    if (this.hasDepartures) this.forgetDeparted();
    return false;
  }

  async close(): Promise<void> {
    clearTimeout(this.absence);
    this.unwatch();
    await this.closing;
    for (const reader of [...this.unannouncers.keys()]) await this.closeReader(reader);
    await offThread(dds().dds_delete, this.topic);
  }

  private isWanted(reader: Reader): boolean {
    const { message, publishers } = this;
    const handle = message.publication;
    // A message may come before the news of its publisher.
    if (!publishers.has(handle)) this.participant.publications.update();
    const publisher = publishers.get(handle);
    if (publisher === undefined) return true;
    const { early } = publisher;
    if (publisher.reader === reader) {
      publisher.heardFromNs ??= message.sentNs;
      return early === undefined || message.sentNs < early[0] || message.sentNs > early[1];
    }
    if (publisher.reader === undefined) this.mismatched++;
    if (publisher.reader === undefined) return false;
    if (publisher.heardFromNs !== undefined && message.sentNs >= publisher.heardFromNs)
      return false;
    // It may have begun to send before it learnt of its own reader. One other reader fills that gap.
    if (early !== undefined && message.sentNs <= early[1]) return false;
    publisher.early = [early?.[0] ?? message.sentNs, message.sentNs];
    return true;
  }

  private addPublisher(peer: Endpoint): void {
    clearTimeout(this.absence);
    const { topic } = this.address;
    const qos = this.qosFor(peer);
    const ofType = typeMismatch(this.type, peer);
    const ofQos = qosMismatch(peer.policies, qos);
    if (ofType)
      this.events.warn(
        tokens.ROS_TYPE_MISMATCH,
        `a publisher of ${topic} is not heard, since it ${ofType}`,
      );
    else if (ofQos)
      this.events.warn(
        tokens.ROS_QOS_MISMATCH,
        `a publisher of ${topic} is not heard, since ${ofQos}`,
      );
    const reader = ofType || ofQos ? undefined : this.readerFor(qos);
    this.publishers.set(peer.handle, {
      reader,
      heardFromNs: undefined,
      early: undefined,
      isGone: false,
    });
  }

  /** Its last messages may still be queued, so it is forgotten only when the queues are empty. */
  private removePublisher({ handle }: Endpoint): void {
    const publisher = this.publishers.get(handle);
    if (publisher) publisher.isGone = true;
    this.hasDepartures = true;
    if ([...this.publishers.values()].every((it) => it.isGone))
      this.warnIfAbsent(() => `${this.address.topic} has lost its last publisher`);
  }

  private forgetDeparted(): void {
    for (const [handle, { isGone }] of this.publishers) if (isGone) this.publishers.delete(handle);
    this.hasDepartures = false;
  }

  private qosFor(peer: Endpoint | undefined): EndpointQos {
    const { qos } = this.address;
    const { isReliable = false, isDurable = false } = peer?.policies ?? {};
    return {
      ...qos,
      isReliable: qos.reliability ? qos.reliability === 'reliable' : isReliable,
      isDurable: qos.durability ? qos.durability === 'transientLocal' : isDurable,
      userData: hashData(this.type) + (this.adapts ? ADAPTS : ''),
    };
  }

  private readerFor(qos: EndpointQos): Reader {
    const found = this.readers.find(
      (it) => it.qos.isReliable === qos.isReliable && it.qos.isDurable === qos.isDurable,
    );
    if (found) return found;
    const reader = this.createReader(qos);
    this.readers.push(reader);
    if (this.placeholder) this.closing = this.closeReader(this.placeholder);
    this.placeholder = undefined;
    return reader;
  }

  private createReader(qos: EndpointQos): Reader {
    const { participant, address } = this;
    const reader = new Reader(participant.entity, this.topic, qos, this.events.onData);
    const member = { node: address.node, side: 'reader', entity: reader.entity } as const;
    this.unannouncers.set(reader, participant.announcer.add(member));
    return reader;
  }

  private closeReader(reader: Reader): Promise<void> {
    this.unannouncers.get(reader)?.();
    this.unannouncers.delete(reader);
    return reader.close();
  }

  /** Warns unless a publisher comes in time. */
  private warnIfAbsent(describe: () => string): void {
    clearTimeout(this.absence);
    const warn = (): void => this.events.warn(tokens.ROS_PEER_ABSENT, describe());
    this.absence = setTimeout(warn, ABSENCE_MS).unref();
  }
}

/** Says that a topic has no publisher, and what the domain has instead. */
export function absenceOf({ publications, domain }: Participant, topic: string): string {
  const others = publications.endpoints().flatMap((it) => rosTopicName(it.topic) ?? []);
  const near = nearestName(topic, others);
  const hint = near ? `did you mean ${near}?` : 'see hsdk topic list, and check ROS_DOMAIN_ID';
  return `${topic} has no publisher in domain ${domain} yet; ${hint}`;
}
