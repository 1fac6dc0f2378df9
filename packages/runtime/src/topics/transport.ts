import type { Block, MemoryMapper } from '../threads/mapping/mapper.ts';

/** Names a transport for a run or a client. Each thread builds its own from it. */
export interface TransportSpec {
  /** The URIs that it carries: `'ipc'` for `ipc://…`. */
  readonly scheme: string;
  /** The absolute URL of a module whose default export is an `OpenTransport`. */
  readonly url: string | URL;
  /** Plain data, which that function is given. It is no part of the plan. */
  readonly options?: unknown;
}

/** Builds a transport, or throws if its options are wrong. */
export type OpenTransport<Options = unknown> = (options: Options) => Transport;

/**
 * Carries frames in order, as opaque bytes. Neither method waits for a peer, and each end makes its
 * link again by itself. They reject only for errors that a retry would not fix.
 */
export interface Transport {
  /** Opens the producer's end of a topic. */
  publish(topic: ExportedTopic, events: LinkEvents): Promise<FrameOutlet>;
  /** Opens a subscriber's end of a topic. */
  subscribe(topic: ImportedTopic, events: InletEvents): Promise<FrameInlet>;
  /** For `ipc://`: what maps the tensors that frames refer to, if that can be done here. */
  mapper?(): MemoryMapper | undefined;
}

/** What both ends know of a topic. */
export interface Topic {
  /** The topic's address. */
  readonly uri: string;
  /** Whether this end would rather wait than lose a frame. */
  readonly blocking: boolean;
  /** The size of the largest frame that this end allows. */
  readonly maxFrameBytes: number;
  /** Whether its payload is known to be a tensor. */
  readonly hasTensors?: boolean;
}

/** A topic, as its producer sees it. */
export interface ExportedTopic extends Topic {
  /** A frame that each subscriber must accept before it counts as one. */
  readonly greeting: Uint8Array;
  /** How many subscribers a blocking topic needs before it is first linked. */
  readonly subscribers: number;
}

/** A topic, as a subscriber sees it. */
export interface ImportedTopic extends Topic {
  /** The name under which its place is kept while it is away, if it has one. */
  readonly subscriber: string | undefined;
  /** Whether it only watches, and so is not among the subscribers that a producer waits for. */
  readonly viewer: boolean;
  /** The group that it shares the topic's frames with. Only a blocking NATS subscriber has one. */
  readonly group?: string | undefined;
  /** How many frames a member of a group works on at once; 1 unless given. */
  readonly concurrency?: number | undefined;
}

/** What a transport says of its link. */
export interface LinkEvents {
  /** Frames can flow. */
  linked(): void;
  /** Frames cannot flow until `awaited` is there. `broken` is false if that is no fault. */
  unlinked(awaited: string, broken: boolean): void;
  /** Frames will never flow again. */
  failed(error: unknown): void;
  /** The end is stopping, and waits no longer for `awaited`, which does not answer. */
  abandoned(awaited: string): void;
  /** The other end has sent something that the transport's own protocol does not allow. */
  refused(what: string, reason: string): void;
}

/** What a transport tells a subscriber. */
export interface InletEvents extends LinkEvents {
  /** Shows it a producer's greeting, and gives whether it accepts that. */
  greeted(greeting: Uint8Array): boolean;
  /** Gives it the next frame. */
  received(frame: IncomingFrame): void;
  /** Gives the id of the producer whose stream this frame ends, if it ends one. */
  producerEndedBy(frame: Uint8Array): string | undefined;
  /** Its group has finished the whole of a producer's stream. `isBacklog` is as for a frame. */
  groupEnded(producer: string, isBacklog: boolean): void;
}

/** How many bytes before an outgoing frame, in the same buffer, are the transport's to write. */
export const FRAME_HEADROOM = 4;

/** The elements of a frame's one tensor, which are its last bytes, and are in shared memory. */
export interface SharedTail {
  /** The elements, as bytes. */
  readonly data: Uint8Array;
  /** The block that begins with them. */
  readonly block: Block;
  /** A small number for the block. The topic uses it again only for one that has replaced it. */
  readonly key: number;
}

/** A tail that stays as it is until its frame is recycled. */
export interface OutgoingTail extends SharedTail {
  /** Says that a subscriber was given it without a copy. */
  lent(): void;
  /** Says that a subscriber may go on reading it after that, so its block must not be written again. */
  retire(): void;
}

/** A tail that stays as it is until its frame is done, and each `hold` has had its `release`. */
export interface IncomingTail extends SharedTail {
  /** Keeps the memory from being used again until a matching `release`. */
  hold(): void;
  /** Undoes one `hold`. With `retire`, it may still have a reader, and is not used again. */
  release(retire: boolean): void;
}

/** A frame on its way out. */
export interface OutgoingFrame {
  /** The frame's bytes, up to any tail. */
  readonly bytes: Uint8Array;
  /** The rest of its bytes. Only a transport that has given a mapper gets such frames. */
  readonly tail?: OutgoingTail;
  /** Whether it is the end of the stream. */
  readonly ends: boolean;
  /** Says, once, that it need not hold the producer back any longer. */
  taken(): void;
  /** Says, at most once, that its bytes may be overwritten. */
  recycle(): void;
}

/** A frame that has come. */
export interface IncomingFrame {
  /** They stay as they are until `done` is called. */
  readonly bytes: Uint8Array;
  /** The rest of its bytes, if they are in shared memory. */
  readonly tail?: IncomingTail;
  /** Why the transport has discarded its bytes, if it has. */
  readonly problem?: string;
  /** Whether an earlier subscriber in the same place may have had it. */
  readonly redelivered: boolean;
  /** Whether it was stored before this subscriber came, by a producer that may be long gone. */
  readonly isBacklog?: boolean;
  /** Acknowledges it. Frames are acknowledged in order. */
  done(): void;
}

/** A producer's end. */
export interface FrameOutlet {
  /** With this many frames not yet taken, samples are better gathered into one than sent singly. */
  readonly framesAhead: number;
  /** Whether a group shares the frames out at present, so that each should hold one sample. */
  readonly isShared?: boolean;
  /** Sends a frame, and calls its `taken` once it need not hold the producer back. */
  send(frame: OutgoingFrame): void;
  /** Called after the last frame, when the producer begins to wait until all have been taken. */
  flush?(): void;
  /** Called when the run is stopping, so that it does not wait without limit for a server. */
  drain?(): void;
  /** Closes the link. */
  close(): Promise<void>;
}

/** Why a subscriber goes: the stream has ended, it has stopped, or it has failed and may come back. */
export type Departure = 'ended' | 'stopped' | 'failed';

/** A subscriber's end. */
export interface FrameInlet {
  /** Leaves the topic. */
  close(departure: Departure): Promise<void>;
}
