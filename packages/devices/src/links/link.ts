import type { Duration } from '@hsdk/graph';

/** One opening of a port or a socket. */
export interface Link {
  /** Resolves once the system has the bytes. */
  write(bytes: Uint8Array): Promise<void>;
  /** Never rejects. */
  close(): Promise<void>;
}

/** Hears a link. It may keep the bytes. */
export interface Listener {
  data(bytes: Buffer): void;
  failed(error: unknown): void;
}

/** A serial port or a UDP address, which can be opened again and again. */
export interface Device {
  /** What the log calls it. */
  readonly name: string;
  /** For a link that opens with nobody there: how long after a write a refusal may still come. */
  readonly refusesWithin?: Duration;
  /** The most that one write may hold. */
  readonly maxBytes?: number;
  open(listener: Listener): Promise<Link>;
}
