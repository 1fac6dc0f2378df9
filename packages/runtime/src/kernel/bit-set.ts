const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** A set of small integers. A second level marks the words in use, so a sparse set is quick to walk. */
export class BitSet {
  count = 0;
  readonly words: Int32Array;
  /** The first word has no bit here, since a search for a word never begins with it. */
  private readonly used: Int32Array;
  private readonly isSmall: boolean;

  constructor(size: number) {
    // One spare word at each level, so that a search may begin just past the last member.
    this.words = new Int32Array((size >> 5) + 2);
    this.isSmall = size <= 32;
    this.used = new Int32Array((size >> 10) + 2);
  }

  add(member: number): void {
    const { words } = this;
    const index = member >> 5;
    const word = words[index];
    if (word & (1 << member)) return;
    words[index] = word | (1 << member);
    if (word === 0 && index !== 0) this.used[index >> 5] |= 1 << index;
    this.count++;
  }

  /** Removes a number that is in the set. */
  remove(member: number): void {
    const { words } = this;
    const index = member >> 5;
    const word = words[index] & ~(1 << member);
    words[index] = word;
    if (word === 0 && index !== 0) this.used[index >> 5] &= ~(1 << index);
    this.count--;
  }

  /** The lowest member that is at least `from`, or -1. */
  next(from: number): number {
    const index = from >> 5;
    const word = this.words[index] & (-1 << from);
    if (word !== 0) return (index << 5) | lowestBit(word);
    return this.count === 0 || this.isSmall ? -1 : this.firstFromWord(index + 1);
  }

  private firstFromWord(from: number): number {
    const { used } = this;
    for (let group = from >> 5, mask = -1 << from; group < used.length; group++, mask = -1) {
      if ((used[group] & mask) === 0) continue;
      const index = (group << 5) | lowestBit(used[group] & mask);
      return (index << 5) | lowestBit(this.words[index]);
    }
    return -1;
  }
}
