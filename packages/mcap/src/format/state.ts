import { decodeValue } from '@hsdk/graph/codec';
import { type EntryCursor, HEAD_BYTES, Tag } from './entries.ts';

/** The latest of the entries that later ones rely on: epochs, payload types and parameters. */
export class StateEntries {
  private readonly entries = new Map<string, Uint8Array>();

  /** Keeps a copy of an entry, if it is of one of those kinds. */
  note(entry: EntryCursor): void {
    const { tag } = entry;
    if (tag === Tag.Epoch || tag === Tag.Layout) this.keep(entry, '');
    else if (tag === Tag.Param)
      this.keep(entry, (decodeValue(entry.rest(0).slice()) as [string])[0]);
  }

  /** Keeps a copy of any entry, in place of the last with its tag, subject and name. */
  keep({ tag, subject, bytes, at, end }: EntryCursor, name: string): void {
    this.entries.set(`${tag} ${subject} ${name}`, bytes.slice(at - HEAD_BYTES, end));
  }

  bytes(): Uint8Array {
    return Buffer.concat([...this.entries.values()]);
  }
}
