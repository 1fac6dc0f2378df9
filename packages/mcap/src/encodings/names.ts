/** The types that recordings define themselves. */
const OWN_TYPES = ['Schedule', 'MessagePack'];

function wordsOf(name: string): string {
  const words = name.match(/[A-Za-z0-9]+/g)?.join('_') ?? '';
  return /^[A-Za-z]/.test(words) ? words : `x${words}`;
}

function claim(base: string, taken: Set<string>): string {
  let unique = base;
  for (let count = 2; taken.has(unique); count++) unique = `${base}_${count}`;
  taken.add(unique);
  return unique;
}

function snakeCase(name: string): string {
  const split = name.replace(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_');
  return wordsOf(split).toLowerCase();
}

/**
 * The names of a message's fields in snake_case, since a viewer drops a topic that has any other.
 * A name that is right as it stands is kept, whatever other name comes to the same.
 */
export function fieldNames(keys: readonly string[]): string[] {
  const right = new Set(keys.filter((key) => snakeCase(key) === key));
  const taken = new Set(right);
  return keys.map((key) => (right.has(key) ? key : claim(snakeCase(key), taken)));
}

/** Names the types of one file or server. A viewer keeps one definition for a name, across all topics. */
export class TypeNames {
  private readonly byIdentity = new Map<unknown, string>();
  private readonly taken = new Set(OWN_TYPES);
  private readonly takenByJson = new Set<string>();

  /** The nearest name that a definition allows, and that no other type has. */
  of(identity: unknown, wanted: string): string {
    const words = wordsOf(wanted);
    const name =
      this.byIdentity.get(identity) ?? claim(words[0].toUpperCase() + words.slice(1), this.taken);
    this.byIdentity.set(identity, name);
    return name;
  }

  /** For a JSON schema. A name with a namespace is kept, since a panel may know it, as `foxglove.Log`. */
  ofJson(identity: unknown, wanted: string): string {
    if (/[./]/.test(wanted)) return wanted;
    const name = this.byIdentity.get(identity) ?? claim(wanted, this.takenByJson);
    this.byIdentity.set(identity, name);
    return name;
  }
}
