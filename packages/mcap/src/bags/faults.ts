import {
  type AddOnToken,
  createDiagnostic,
  type ErrorCode,
  escapeControls,
  logDiagnostics,
  RuntimeError,
  type Token,
} from '@hsdk/diagnostics';
import { OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from '../tokens.ts';

/** Checks the options of reading and writing bags. */
export const check: OptionChecker = new OptionChecker(tokens.BAG_OPTION_INVALID);

/** A part of a bag that cannot be read, which leaves the rest readable. */
export interface BagFault {
  /** Whether the bag is cut short, is damaged, or holds a message that cannot be decoded. */
  readonly token: AddOnToken<'BAG_INCOMPLETE' | 'BAG_CORRUPT' | 'BAG_MESSAGE_INVALID'>;
  /** What is wrong, and where. */
  readonly message: string;
}

/** Is called with each fault. Reading goes on unless it throws. */
export type FaultHandler = (fault: BagFault) => void;

/** What to do about a corrupt chunk or message: `'fail'`, or `'warn'` and go on without it. */
export type OnDamage = 'fail' | 'warn';

const codes: Partial<Record<string, ErrorCode>> = {
  BAG_FORMAT_UNSUPPORTED: 'NotSupported',
  BAG_SCHEMA_UNSUPPORTED: 'NotSupported',
  BAG_TOPIC_UNKNOWN: 'NotFound',
  BAG_TOPIC_MISMATCH: 'InvalidArgument',
  BAG_OPTION_INVALID: 'InvalidArgument',
  BAG_OUTPUT_INVALID: 'InvalidArgument',
};

/** The error for a token. Names from the file may be in the message, so controls are escaped. */
export function refusal(token: Token, ...lines: readonly string[]): RuntimeError {
  const message = lines.map((line) => escapeControls(line)).join('\n');
  return new RuntimeError(codes[token] ?? 'CodecError', message, { token });
}

/** A cut file is always a warning: that is how a bag looks when its recorder was killed. */
export function faultHandler(onDamage: OnDamage | undefined): FaultHandler {
  return ({ token, message }) => {
    if (token !== tokens.BAG_INCOMPLETE && onDamage !== 'warn') throw refusal(token, message);
    warn(token, message);
  };
}

export function warn(token: Token, message: string): void {
  logDiagnostics([createDiagnostic(token, { severity: 'warning', detail: { message } })]);
}
