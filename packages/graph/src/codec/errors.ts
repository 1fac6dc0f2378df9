import { RuntimeError } from '@hsdk/diagnostics';

/** Refuses a value of the type called `name`. */
export function cannotEncode(name: string, reason: string, cause?: unknown): RuntimeError {
  return new RuntimeError('CodecError', `cannot encode ${name}: ${reason}`, causedBy(cause));
}

/** Refuses bytes that were to hold the type called `name`. */
export function cannotDecode(name: string, reason: string, cause?: unknown): RuntimeError {
  return new RuntimeError('CodecError', `cannot decode ${name}: ${reason}`, causedBy(cause));
}

function causedBy(cause: unknown): { cause?: unknown } {
  return cause === undefined ? {} : { cause };
}

/** Why a value or its bytes are over their bound. */
export function tooLarge(maxBytes: number): string {
  return `the whole takes over ${maxBytes} bytes; raise its maxBytes, or send large data as a tensor`;
}
