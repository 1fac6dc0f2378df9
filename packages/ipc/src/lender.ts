import type { OutgoingTail } from '@hsdk/runtime/topics';
import type { Channel } from './channel.ts';
import type { MemfdMapper } from './memory/mapper.ts';
import { isAnswer, Loan, MAX_KEYS, type Offer } from './memory/protocol.ts';
import type { QueuedFrame } from './queued-frame.ts';
import { control, LENGTH_BYTES } from './sockets/messages.ts';

/** What has become of an offer. */
type OfferState = 'offered' | 'mapped' | 'declined';

/** The producer's side of sharing memory over one connection. */
export class Lender {
  /** By key. */
  private readonly offers: { readonly id: number; state: OfferState }[] = [];
  /** By the number of the loan, which is used again once it is released, and so is its message. */
  private readonly loans: (QueuedFrame | undefined)[] = [];
  private readonly messages: Buffer[] = [];

  constructor(
    private readonly channel: Channel,
    private readonly mapper: MemfdMapper,
  ) {}

  /** Offers a tail's block, unless it has done so, and says what has come of that. */
  offer({ key, block }: OutgoingTail): OfferState {
    const { id } = block;
    if (key >= MAX_KEYS) return 'declined';
    if (this.offers[key]?.id !== id) {
      this.offers[key] = { id, state: 'offered' };
      const offer: Offer = { key, ...this.mapper.sourceOf(block) };
      this.channel.write(control(offer));
    }
    return this.offers[key].state;
  }

  /** Sends a frame whose block is mapped, and keeps it until the subscriber releases it. */
  lend(queued: QueuedFrame, tail: OutgoingTail): void {
    const { loans } = this;
    const { bytes } = queued.frame;
    const free = loans.indexOf(undefined);
    const loan = free < 0 ? loans.length : free;
    const message = this.messageFor(loan, bytes.length);
    message.writeUInt32BE(tail.key, LENGTH_BYTES + Loan.Key);
    message.writeUInt32BE(tail.data.length, LENGTH_BYTES + Loan.Length);
    message.set(bytes, LENGTH_BYTES + Loan.Frame);
    this.channel.write(message);
    loans[loan] = queued;
    queued.retain(false);
    tail.lent();
  }

  /** Takes a subscriber's message, if it is an answer or the release of a loan. */
  take(value: unknown): boolean {
    if (typeof value === 'number') return this.release((-1 - value) / 2);
    if (!isAnswer(value)) return false;
    const offer = this.offers[value.key];
    if (offer?.id === value.id) offer.state = value.mapped ? 'mapped' : 'declined';
    return true;
  }

  /** Ends the loans. The subscriber may be alive, or have passed them on, so their blocks are retired. */
  close(): void {
    for (const queued of this.loans.splice(0)) {
      queued?.frame.tail?.retire();
      queued?.release(false);
    }
  }

  /** The number of a loan, and a half if its block is to be retired. */
  private release(number: number): boolean {
    const loan = Math.floor(number);
    const queued = this.loans[loan];
    if (queued === undefined) return false;
    this.loans[loan] = undefined;
    if (number !== loan) queued.frame.tail?.retire();
    queued.release(false);
    return true;
  }

  private messageFor(loan: number, frameBytes: number): Buffer {
    const length = Loan.Frame + frameBytes;
    if (this.messages[loan]?.length === LENGTH_BYTES + length) return this.messages[loan];
    const message = Buffer.alloc(LENGTH_BYTES + length, Loan.Uint32);
    message.writeUInt32LE(length);
    message[LENGTH_BYTES] = Loan.Head;
    message.writeUInt32BE(loan, LENGTH_BYTES + Loan.Number);
    this.messages[loan] = message;
    return message;
  }
}
