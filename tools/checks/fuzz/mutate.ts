import type { Random } from './random.ts';

/** Gives a damaged copy of a valid input. */
export type Mutator<T> = (valid: T, random: Random) => T;

/** Deep enough to overflow the stack of a parser that recurses without counting. */
const DEEP = 20_000;

const LENGTHS = [0n, 1n, 127n, 255n, 65_535n, 2n ** 28n, 2n ** 31n - 1n, 2n ** 31n, 2n ** 53n, -1n];

const NUMBERS = [
  ...['0', '-0', '1', '-1', '2', '0.5', '255', '65536', '1e8', '2147483648', '4294967296'],
  ...['9007199254740993', '9223372036854775808', '1e308', '1e999', '-1e999', '1e-999'],
  '9'.repeat(400),
];

const WORDS = [
  ...['', ' ', '\t', '\n', '\r\n', '\0', '\x1b[2J', '\ufeff', '\u2028', '\ud800', 'é', '😀'],
  ...['"', "'", '\\', ',', ';', ':', '.', '-', '+', '/', '..', '#', '%', '=', '[', '{', 'e'],
  ...['NaN', 'Infinity', 'null', '0x10', '__proto__', 'constructor', 'toString', 'length'],
];

const VALUES = ['null', 'true', 'false', '[]', '{}', '[null]', '[[]]', '{"__proto__":{"a":1}}'];

/** One edit most often, so that the damage is met deep in the parser; at times up to four. */
function several<T>(edit: Mutator<T>): Mutator<T> {
  return (valid, random) => {
    let input = valid;
    for (let left = random.pick([1, 1, 1, 2, 2, 4]); left > 0; left--) input = edit(input, random);
    return input;
  };
}

function lengthField(random: Random): Uint8Array {
  const field = new Uint8Array(8);
  new DataView(field.buffer).setBigUint64(0, random.pick(LENGTHS), true);
  const narrow = field.subarray(0, random.pick([1, 2, 4, 4, 8]));
  return random.below(2) === 0 ? narrow : narrow.reverse();
}

/** Flips bits, writes extreme lengths, cuts, inserts, repeats a piece many times, or gives noise. */
export const mutateBytes: Mutator<Uint8Array> = several((bytes, random) => {
  const at = random.below(bytes.length);
  const piece = bytes.subarray(at, at + 1 + random.below(random.pick([2, 16, 256])));
  const splice = (removed: number, added: Uint8Array): Uint8Array =>
    new Uint8Array(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]));
  const overwrite = (added: Uint8Array): Uint8Array => splice(added.length, added);
  const flip = (): Uint8Array => overwrite(Uint8Array.of(bytes[at] ^ (1 << random.below(8))));
  const lie = (): Uint8Array => overwrite(lengthField(random));
  return random.pick([
    ...[flip, flip, lie, lie],
    () => overwrite(random.bytes(1 + random.below(4))),
    () => splice(0, random.bytes(1 + random.below(8))),
    () => splice(piece.length, new Uint8Array()),
    () => splice(bytes.length, new Uint8Array()),
    () => splice(0, piece),
    () => splice(0, piece.length > 0 ? Buffer.alloc(DEEP, piece) : piece),
    () => random.bytes(random.below(256)),
  ])();
});

/** Puts in extreme numbers and awkward characters, cuts, repeats a piece many times, or gives noise. */
export const mutateText: Mutator<string> = several((text, random) => {
  const at = random.below(text.length + 1);
  const piece = text.slice(at, at + 1 + random.below(random.pick([2, 16, 256])));
  const splice = (removed: number, added: string): string =>
    text.slice(0, at) + added + text.slice(at + removed);
  const renumber = (): string =>
    text.slice(0, at) + text.slice(at).replace(/\d+/, random.pick(NUMBERS));
  return random.pick([
    ...[renumber, renumber],
    () => splice(0, random.pick(WORDS)),
    () => splice(1, random.pick(WORDS)),
    () => splice(1, String.fromCharCode(32 + random.below(95))),
    () => splice(piece.length, ''),
    () => splice(text.length, ''),
    () => splice(0, piece),
    () => splice(0, (piece || '[').repeat(DEEP / (piece.length || 1))),
    () => Buffer.from(random.bytes(random.below(256))).toString(),
  ])();
});

type Place = readonly [holder: Record<string, unknown>, key: string];

function placesIn(holder: unknown): Place[] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder as Place[0], key] as const,
    ...placesIn(value),
  ]);
}

/** Replaces, removes or swaps values inside a JSON text, which mostly stays well formed. */
export const mutateJson: Mutator<string> = (text, random) => {
  if (random.below(8) === 0) return mutateText(text, random);
  const root = { document: JSON.parse(text) };
  const places = placesIn(root);
  // Text that `JSON.stringify` could not write stands in the tree as a marker until the end.
  const raw: string[] = [];
  const marker = (json: string): string => `\0raw${raw.push(json) - 1}`;
  for (let left = random.pick([1, 1, 1, 2, 4]); left > 0; left--) {
    const [holder, key] = random.pick(places);
    const [otherHolder, otherKey] = random.pick(places);
    const [open, close] = random.pick([
      ['[', ']'],
      ['{"a":', '}'],
    ]);
    holder[key] = random.pick<() => unknown>([
      () => undefined,
      () => marker(random.pick(NUMBERS)),
      () => marker(random.pick(VALUES)),
      () => marker(`${open.repeat(DEEP)}0${close.repeat(DEEP)}`),
      () => random.pick(WORDS),
      () => structuredClone(otherHolder[otherKey]),
      () => nudge(holder[key], random),
    ])();
  }
  const mutated = JSON.stringify(root.document) ?? '';
  return mutated.replace(/"\\u0000raw(\d+)"/g, (found, index) => raw[index] ?? found);
};

/** A near miss of the same type. */
function nudge(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return value + random.pick([-1, 1]);
  if (typeof value === 'string') return mutateText(value, random);
  if (!Array.isArray(value)) return !value;
  return random.pick([value.slice(1), [...value, ...value], value.toReversed()]);
}
