import { isMap, isNode, isScalar, LineCounter, type Pair, type YAMLMap } from 'yaml';
import { refuseDocument } from '../topology/parameters.ts';

/** A pair's key. The parser is told to make every key a string. */
function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.source) : '';
}

/** Names places in the text of a parameter document. */
export class Source {
  readonly lines: LineCounter = new LineCounter();
  private readonly indexes: Map<YAMLMap, Map<string, Pair>> = new Map();

  constructor(private readonly file: string | undefined) {}

  /** The line of a node, or of an offset. */
  lineOf(place: unknown): number {
    const offset = isNode(place) ? place.range?.[0] : place;
    return this.lines.linePos(typeof offset === 'number' ? offset : 0).line || 1;
  }

  /** `file:line: `, to start a message. */
  where(place: unknown): string {
    return `${this.file === undefined ? 'line ' : `${this.file}:`}${this.lineOf(place)}: `;
  }

  refuse(place: unknown, problem: string): never {
    refuseDocument(this.where(place) + problem);
  }

  /** Notes a mapping's keys, and refuses one that is there twice. */
  index(map: YAMLMap): void {
    const pairs = new Map<string, Pair>();
    this.indexes.set(map, pairs);
    for (const pair of map.items) {
      // Such a key is not quoted: in `{ token:abc }` it holds the value.
      if (pair.value === null) this.refuse(pair.key, "a key has no value; write 'key: value'");
      const first = pairs.get(keyOf(pair));
      if (first !== undefined) {
        this.refuse(pair.key, `this key is already on line ${this.lineOf(first.key)}; keep one`);
      }
      pairs.set(keyOf(pair), pair);
    }
  }

  /** The place of the entry that `keys` lead to, or else of the merge that brings it in. */
  locate(root: unknown, keys: readonly string[]): string {
    let node = root;
    let place = root;
    for (const key of keys) {
      const pair = isMap(node) ? this.indexes.get(node)?.get(key) : undefined;
      if (pair === undefined) break;
      place = pair.key;
      node = pair.value;
    }
    return this.where(place);
  }
}
