import { tooLarge } from '../errors.ts';

/** A part of a value that cannot be encoded. Its path grows as it is thrown outward. */
export class Unencodable {
  /** From the outermost part in: each container, and the step that leads on from it. */
  readonly #trail: { owner: object; step: string }[] = [];

  constructor(readonly reason: string) {}

  /** The refusal of the part that takes a value over its bound. */
  static over(maxBytes: number): Unencodable {
    return new Unencodable(`does not fit: ${tooLarge(maxBytes)}`);
  }

  /** Adds a step to the path of a refusal, and gives back any error. */
  static within(error: unknown, owner: object, step: string): unknown {
    if (error instanceof Unencodable) error.#trail.unshift({ owner, step });
    return error;
  }

  /** Says what is wrong, and where. A cycle shows as a container that is twice on the path. */
  describe(): string {
    const seen = new Map<object, string>();
    let path = 'value';
    for (const { owner, step } of this.#trail) {
      if (seen.has(owner)) return `${path} is ${seen.get(owner)} again; a cycle cannot be encoded`;
      seen.set(owner, path);
      path += step;
    }
    return `${path.length > 200 ? `${path.slice(0, 200)}…` : path} ${this.reason}`;
  }
}
