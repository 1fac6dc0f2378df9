import { limits } from '../../limits.ts';

/** Options of `encodeValue` and `decodeValue`. A string or message type will do. */
export interface ValueOptions {
  /** What errors call the value. */
  readonly name?: string;
  /** The most bytes that it may take; 64 MiB unless given. */
  readonly maxBytes?: number;
  /** Gives what is encoded in the value's place. */
  readonly normalize?: (value: unknown) => unknown;
}

/** What holds where an option is not given. */
export const defaults: Required<Omit<ValueOptions, 'normalize'>> = {
  name: 'a value',
  maxBytes: limits.valueBytes,
};
