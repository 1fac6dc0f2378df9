/** The producing end of an edge, as its queue sees it. */
export interface Sender {
  /** The capture time of the sample being sent. It is read here because an argument would box it. */
  readonly time: number;
  /** The sequence of the sample being sent, which is how many were sent before it. */
  readonly emitted: number;
  /** Hears that a queue which held it back has more room. */
  wake(): void;
  /** Only for a producer on another thread: whether a sample is on its way from there. */
  isPromised?(): boolean;
}

/** The receiving end of one edge or several, as an output sees it. */
export interface Receiver {
  /** Whether the producer may begin an activation. */
  hasRoom(): boolean;
  /** Takes a checked value; a tensor is given as its slot. */
  accept(value: unknown): void;
}

/** The receiving end of one edge. */
export interface Edge extends Receiver {
  /** Whether it can take one more sample now, which an output that refuses asks at each emit. */
  canAccept(): boolean;
  /** Whether it holds its producer back, given the latest verdict on it. */
  holds(): boolean;
  /** Asks it to wake its sender when it next has more room. */
  awaitRoom(): void;
  /** Ends the stream. */
  close(): void;
}

/** The sender of an input that is not connected. */
export const nobody: Sender = { time: Number.NaN, emitted: 0, wake(): void {} };
