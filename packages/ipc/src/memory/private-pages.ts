import { openSync, readSync } from 'node:fs';
import type { Block } from '@hsdk/runtime/topics';
import { C, type Libc } from './libc.ts';

/** Bits in the upper half of an entry of `/proc/self/pagemap`. */
const PRESENT_OR_SWAPPED = 0b11 << 30;
const FILE_PAGE = 1 << 29;
/** Where `struct rusage` counts minor and major faults, in 32-bit words. */
const MINOR_FAULTS = 16;
const MAJOR_FAULTS = 18;

/**
 * Finds out whether this process has written to a copy-on-write mapping. JavaScript has no read-only
 * memory, so it may have; the page is then a private copy, which no later frame would reach.
 */
export class PrivatePages {
  private readonly pagemap = openSync('/proc/self/pagemap', 'r');
  private readonly usage = new Uint32Array(64);
  private readonly entries = new Uint32Array(2 * 4096);
  private readonly pageBytes: number;
  /** By address: how many page faults the process had had when a mapping was last found clean. */
  private readonly cleanAt = new Map<number, number>();

  constructor(private readonly libc: Libc) {
    this.pageBytes = libc.getpagesize();
  }

  /** The first write to a page is a fault, so the pages are looked at only after one. */
  existIn(block: Block): boolean {
    const { usage } = this;
    this.libc.getrusage(C.RUSAGE_SELF, usage);
    const faults = usage[MINOR_FAULTS] + usage[MAJOR_FAULTS];
    if (this.cleanAt.get(block.address) === faults) return false;
    if (this.scan(block)) return true;
    this.cleanAt.set(block.address, faults);
    return false;
  }

  private scan({ address, bytes }: Block): boolean {
    const { entries, pageBytes } = this;
    const end = Math.ceil((address + bytes) / pageBytes);
    for (let page = address / pageBytes; page < end; ) {
      const wanted = Math.min(entries.byteLength, 8 * (end - page));
      const count = readSync(this.pagemap, entries, 0, wanted, 8 * page) / 8;
      // Taking a clean mapping for a modified one costs only time.
      if (count === 0 || hasPrivatePage(entries, count)) return true;
      page += count;
    }
    return false;
  }
}

function hasPrivatePage(entries: Uint32Array, count: number): boolean {
  for (let at = 1; at < 2 * count; at += 2) {
    if ((entries[at] & PRESENT_OR_SWAPPED) !== 0 && (entries[at] & FILE_PAGE) === 0) return true;
  }
  return false;
}
