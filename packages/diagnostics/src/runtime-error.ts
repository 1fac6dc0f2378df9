import { hideUrls } from './text/urls.ts';
import type { Token } from './tokens/registry.ts';

const codeMeanings = {
  InvalidArgument: 'an argument is not valid',
  NotFound: 'nothing has that name',
  DuplicateName: 'that name is taken',
  Incompatible: 'the two sides do not fit together',
  NotSupported: 'that is not supported',
  NotReady: 'a port was used outside an activation',
  Backpressured: 'there is no room now; retry or shed the sample',
  ResourceExhausted: 'a bound is too small',
  Closed: 'the other side has closed',
  Timeout: 'the time allowed has passed',
  InputEmpty: 'the input has no sample for this activation',
  InputNotSelected:
    'the input was not selected for this activation; check its state, or give it a selector in contract()',
  CodecError: 'a value could not be encoded or decoded',
  ProtocolError: 'the peer broke the protocol',
  Failure: 'the operation failed',
} as const;

/** The kind of an error, for programs to branch on. */
export type ErrorCode = keyof typeof codeMeanings;

/** What a {@link RuntimeError} may carry besides its code and message. */
export interface RuntimeErrorOptions {
  /** The exact cause, which the message will start with. */
  readonly token?: Token;
  /** The error that led to this one. */
  readonly cause?: unknown;
}

/** The error that hsdk throws or returns. When it has a token, its message starts with it. */
export class RuntimeError extends Error {
  /** The name of its class. */
  override readonly name: string = 'RuntimeError';
  /** The broad kind of error, such as `Backpressured`. */
  readonly code: ErrorCode;
  /** The exact cause, if it has a token. */
  readonly token: Token | undefined;

  constructor(code: ErrorCode, message?: string, options: RuntimeErrorOptions = {}) {
    const text = hideUrls(`${message ?? codeMeanings[code]}`);
    super(options.token === undefined ? text : `${options.token}: ${text}`, options);
    this.code = code;
    this.token = options.token;
  }
}

/** Renders an error as `code: message`. */
export function runtimeErrorMessage(error: { code: string; message: string }): string {
  return `${error.code}: ${error.message}`;
}
