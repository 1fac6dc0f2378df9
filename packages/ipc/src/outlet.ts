import { createServer, type Socket } from 'node:net';
import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import { Slabs } from '@hsdk/runtime/topics';
import { Channel } from './channel.ts';
import { Lender } from './lender.ts';
import type { MemfdMapper } from './memory/mapper.ts';
import {
  isRequest,
  LEAVING,
  LINGER_AT_END_MS,
  LINGER_MS,
  MAX_CONTROL_BYTES,
  type Request,
} from './protocol.ts';
import { QueuedFrame } from './queued-frame.ts';
import { endSocket } from './sockets/end-socket.ts';
import { listenAt } from './sockets/listen.ts';
import { control, controlValue, Splitter, withLength } from './sockets/messages.ts';
import { Subscription } from './subscription.ts';

/** A producer's end: listens on the topic's socket, and gives each frame to every subscription. */
export class SocketOutlet implements FrameOutlet {
  readonly framesAhead = 256;
  private readonly server = createServer((socket) => this.accept(socket));
  private readonly sockets = new Set<Socket>();
  private readonly subscriptions = new Set<Subscription>();
  /** The frames of a blocking topic that has nobody to give them to yet. */
  private readonly early: OutgoingFrame[] = [];
  private hasBegun = false;
  private isFlushing = false;
  private lingerMs = LINGER_MS;

  constructor(
    private readonly topic: ExportedTopic,
    private readonly events: LinkEvents,
    private readonly mapper: MemfdMapper | undefined,
  ) {}

  /** How many subscribers it needs before it sends. */
  private get wanted(): number {
    if (!this.topic.blocking) return 0;
    return this.hasBegun ? 1 : this.topic.subscribers;
  }

  async listen(path: string): Promise<void> {
    await listenAt(this.server, path);
    this.server.on('error', (error) => this.events.failed(error));
    this.updateLinkState(false);
  }

  send(frame: OutgoingFrame): void {
    if (frame.ends) this.lingerMs = LINGER_AT_END_MS;
    // The end needs no subscriber once the stream has begun: it would only end the next to come.
    if (this.lacksSubscribers() && !(frame.ends && this.hasBegun && this.early.length === 0)) {
      this.early.push(frame);
      return;
    }
    const queued = new QueuedFrame(frame);
    for (const subscription of this.subscriptions) subscription.add(queued);
    queued.release(true);
    if (frame.ends) this.dropFinishedVacancies();
  }

  flush(): void {
    this.isFlushing = true;
    for (const subscription of this.subscriptions) subscription.pump();
  }

  async close(): Promise<void> {
    this.server.close();
    this.isFlushing = true;
    for (const subscription of this.subscriptions) subscription.pump(true);
    await Promise.all(Array.from(this.sockets, (socket) => endSocket(socket, this.lingerMs)));
  }

  private accept(socket: Socket): void {
    let subscription: Subscription | undefined;
    let lender: Lender | undefined;
    let leaving = false;
    let isRefused = false;
    const refuse = (reason: string): void => {
      if (!isRefused) this.events.refused("a subscriber's message", reason);
      isRefused = true;
      socket.destroy();
    };
    const message = (bytes: Uint8Array): void => {
      // The socket may have been reset: what its subscriber left in the ring still counts.
      if (leaving || isRefused) return;
      const value = controlValue(bytes);
      if (value === LEAVING) {
        leaving = true;
        if (socket.writable) socket.end(control(LEAVING));
      } else if (subscription !== undefined) {
        if (lender?.take(value)) subscription.pump();
        else if (!subscription.acknowledge(value))
          refuse('it is not a count of the frames that it was sent');
      } else if (isRequest(value)) {
        const mapper = value.maps === true ? this.mapper : undefined;
        lender = mapper && new Lender(channel, mapper);
        subscription = this.admit(channel, value, lender);
        const rings = mapper && channel.createRings(mapper);
        if (rings) channel.writeToSocket(control({ rings }));
      } else refuse('it is not a request');
    };
    const oversized = (length: number): void =>
      refuse(`it takes ${length} bytes, and the limit is ${MAX_CONTROL_BYTES}`);
    const slabs = new Slabs();
    const channel = new Channel(socket, MAX_CONTROL_BYTES, { message, oversized }, slabs);
    const splitter = new Splitter(MAX_CONTROL_BYTES, channel, slabs);
    this.sockets.add(socket);
    socket.on('data', (chunk) => splitter.take(chunk));
    // Whatever the error, the socket closes next.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.sockets.delete(socket);
      lender?.close();
      if (subscription && this.server.listening) this.detach(subscription, leaving);
    });
    channel.writeToSocket(withLength(this.topic.greeting));
  }

  private admit(
    channel: Channel,
    { name, blocking, viewer }: Request,
    lender: Lender | undefined,
  ): Subscription {
    const reliable = blocking && this.topic.blocking;
    const empty = reliable ? [...this.subscriptions].filter((it) => it.channel === undefined) : [];
    const subscription =
      empty.find((it) => it.name === name) ??
      empty.find((it) => it.vacant) ??
      new Subscription(name, reliable, viewer === true && !blocking, () => this.isFlushing);
    this.subscriptions.add(subscription);
    subscription.attach(channel, name, lender);
    this.updateLinkState(false);
    return subscription;
  }

  /** A crashed subscriber's place is kept, and so is the last reliable one, so that nothing is lost. */
  private detach(subscription: Subscription, leaving: boolean): void {
    subscription.channel = undefined;
    subscription.vacant = leaving || subscription.name === null;
    const isLast = ![...this.subscriptions].some((it) => it !== subscription && it.reliable);
    if (!subscription.reliable || (subscription.vacant && !isLast)) {
      this.subscriptions.delete(subscription);
      subscription.abandon();
    }
    this.dropFinishedVacancies();
    this.updateLinkState(subscription.reliable && !subscription.vacant);
  }

  private dropFinishedVacancies(): void {
    for (const subscription of this.subscriptions) {
      if (!subscription.vacant || !subscription.lacksOnlyEnd) continue;
      this.subscriptions.delete(subscription);
      subscription.abandon();
    }
  }

  private lacksSubscribers(): boolean {
    let count = 0;
    for (const subscription of this.subscriptions) if (!subscription.isViewer) count++;
    return count < this.wanted;
  }

  private updateLinkState(broken: boolean): void {
    const { subscriptions, events, wanted } = this;
    if (this.lacksSubscribers()) {
      events.unlinked(wanted === 1 ? 'a subscriber' : `${wanted} subscribers`, broken);
      return;
    }
    this.hasBegun = true;
    for (const frame of this.early.splice(0)) this.send(frame);
    const absent = [...subscriptions].find((subscription) => subscription.channel === undefined);
    if (absent === undefined) events.linked();
    else
      events.unlinked(
        absent.vacant ? 'a blocking subscriber' : `its subscriber '${absent.name}'`,
        broken,
      );
  }
}
