import { createServer, type Socket } from 'node:net';
import type { ExportedTopic, FrameOutlet, LinkEvents, OutgoingFrame } from '@hsdk/runtime/topics';
import { Slabs } from '@hsdk/runtime/topics';
import { Channel } from './channel.ts';
import { Lender } from './lender.ts';
import type { MemfdMapper } from './memory/mapper.ts';
import { Parcel } from './parcel.ts';
import {
  isRequest,
  LEAVING,
  LINGER_AT_END_MS,
  LINGER_MS,
  MAX_CONTROL_BYTES,
  type Request,
} from './protocol.ts';
import { Seat } from './seat.ts';
import { hangUp } from './sockets/hang-up.ts';
import { listenAt } from './sockets/listen.ts';
import { control, controlValue, Splitter, withLength } from './sockets/messages.ts';

/** A producer's end: listens on the topic's socket, and gives each frame to every seat. */
export class SocketOutlet implements FrameOutlet {
  readonly framesAhead = 256;
  private readonly server = createServer((socket) => this.greet(socket));
  private readonly sockets = new Set<Socket>();
  private readonly seats = new Set<Seat>();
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
    this.review(false);
  }

  send(frame: OutgoingFrame): void {
    if (frame.ends) this.lingerMs = LINGER_AT_END_MS;
    // The end needs no subscriber once the stream has begun: it would only end the next to come.
    if (this.lacksSubscribers() && !(frame.ends && this.hasBegun && this.early.length === 0)) {
      this.early.push(frame);
      return;
    }
    const parcel = new Parcel(frame);
    for (const seat of this.seats) seat.add(parcel);
    parcel.release(true);
    if (frame.ends) this.dropFinishedVacancies();
  }

  flush(): void {
    this.isFlushing = true;
    for (const seat of this.seats) seat.pump();
  }

  async close(): Promise<void> {
    this.server.close();
    this.isFlushing = true;
    for (const seat of this.seats) seat.pump(true);
    await Promise.all(Array.from(this.sockets, (socket) => hangUp(socket, this.lingerMs)));
  }

  private greet(socket: Socket): void {
    let seat: Seat | undefined;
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
      } else if (seat !== undefined) {
        if (lender?.take(value)) seat.pump();
        else if (!seat.acknowledge(value))
          refuse('it is not a count of the frames that it was sent');
      } else if (isRequest(value)) {
        const mapper = value.maps === true ? this.mapper : undefined;
        lender = mapper && new Lender(channel, mapper);
        seat = this.admit(channel, value, lender);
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
      if (seat && this.server.listening) this.part(seat, leaving);
    });
    channel.writeToSocket(withLength(this.topic.greeting));
  }

  private admit(
    channel: Channel,
    { name, blocking, viewer }: Request,
    lender: Lender | undefined,
  ): Seat {
    const reliable = blocking && this.topic.blocking;
    const empty = reliable ? [...this.seats].filter((it) => it.channel === undefined) : [];
    const seat =
      empty.find((it) => it.name === name) ??
      empty.find((it) => it.vacant) ??
      new Seat(name, reliable, viewer === true && !blocking, () => this.isFlushing);
    this.seats.add(seat);
    seat.attach(channel, name, lender);
    this.review(false);
    return seat;
  }

  /** A crashed subscriber's place is kept, and so is the last reliable one, so that nothing is lost. */
  private part(seat: Seat, leaving: boolean): void {
    seat.channel = undefined;
    seat.vacant = leaving || seat.name === null;
    const isLast = ![...this.seats].some((it) => it !== seat && it.reliable);
    if (!seat.reliable || (seat.vacant && !isLast)) {
      this.seats.delete(seat);
      seat.abandon();
    }
    this.dropFinishedVacancies();
    this.review(seat.reliable && !seat.vacant);
  }

  private dropFinishedVacancies(): void {
    for (const seat of this.seats) {
      if (!seat.vacant || !seat.lacksOnlyEnd) continue;
      this.seats.delete(seat);
      seat.abandon();
    }
  }

  private lacksSubscribers(): boolean {
    let count = 0;
    for (const seat of this.seats) if (!seat.isViewer) count++;
    return count < this.wanted;
  }

  private review(broken: boolean): void {
    const { seats, events, wanted } = this;
    if (this.lacksSubscribers()) {
      events.unlinked(wanted === 1 ? 'a subscriber' : `${wanted} subscribers`, broken);
      return;
    }
    this.hasBegun = true;
    for (const frame of this.early.splice(0)) this.send(frame);
    const absent = [...seats].find((seat) => seat.channel === undefined);
    if (absent === undefined) events.linked();
    else
      events.unlinked(
        absent.vacant ? 'a blocking subscriber' : `its subscriber '${absent.name}'`,
        broken,
      );
  }
}
