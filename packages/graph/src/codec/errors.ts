import { RuntimeError, type Token } from '@hsdk/diagnostics';

/** Refuses a value of the type called `name`. */
export function cannotEncode(name: string, reason: string, cause?: unknown): RuntimeError {
  return codecError('PAYLOAD_VALUE_INVALID', `cannot encode ${name}: ${reason}`, cause);
}

/** Refuses bytes that were to hold the type called `name`. */
export function cannotDecode(name: string, reason: string, cause?: unknown): RuntimeError {
  return codecError('PAYLOAD_BYTES_INVALID', `cannot decode ${name}: ${reason}`, cause);
}

function codecError(token: Token, message: string, cause: unknown): RuntimeError {
  return new RuntimeError('CodecError', message, { token, ...(cause !== undefined && { cause }) });
}

/** Why a value or its bytes are over their bound. */
export function tooLarge(maxBytes: number): string {
  return `the whole takes over ${maxBytes} bytes; raise its maxBytes, or send large data as a tensor`;
}
