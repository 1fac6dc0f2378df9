// To a subscriber that has asked for it, the producer offers each block before it refers to it. The
// subscriber answers whether it has mapped it. A frame then comes as a loan, without its tensor's
// elements, and the subscriber releases the loan when nothing reads them any more.
import type { BlockSource } from './mapper.ts';

/** Asks a subscriber to map a block, in place of any other with that key. */
export interface Offer extends BlockSource {
  readonly key: number;
}

/** What a subscriber says to an offer. */
export interface Answer {
  readonly key: number;
  readonly id: number;
  readonly mapped: boolean;
}

/** Keys and the numbers of loans are below this. */
export const MAX_KEYS = 2 ** 16;

/** A loan is the MessagePack of `[key, loan, length, frame]`, whose first three are each a uint32. */
export const Loan = { Head: 0x94, Uint32: 0xce, Key: 2, Number: 7, Length: 12, Frame: 16 } as const;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

/** Whether a message is a loan. A frame is an array of five. */
export function isLoan(bytes: Uint8Array): boolean {
  return bytes[0] === Loan.Head && bytes.length > Loan.Frame && bytes[1] === Loan.Uint32;
}

/** Whether a message is a small map, as an offer is. */
export function isMap(bytes: Uint8Array): boolean {
  return bytes[0] >> 4 === 8;
}

/** Whether a decoded value says where a block is. */
export function isBlockSource(value: unknown): value is BlockSource {
  const { pid, namespace, fd, id, bytes } = Object(value);
  return [pid, namespace, fd, id, bytes].every(isCount) && id > 0;
}

/** Whether a decoded message is an offer. */
export function isOffer(value: unknown): value is Offer {
  const { key } = Object(value);
  return isBlockSource(value) && isCount(key) && key < MAX_KEYS;
}

/** Whether a decoded message is an answer. */
export function isAnswer(value: unknown): value is Answer {
  const { key, id, mapped } = Object(value);
  return isCount(key) && isCount(id) && typeof mapped === 'boolean';
}

/** The negative number that releases a loan. With `retire`, the block may still have a reader. */
export function releaseOf(loan: number, retire: boolean): number {
  return -1 - (2 * loan + Number(retire));
}
