/** One output or all of an operator's, as an activation sees them. */
export interface OutputSet {
  /** Whether every receiver has room for a whole activation's emits. */
  hasRoom(): boolean;
  /** Begins an activation. */
  open(): void;
  /** Ends it, taking back any loan that is left. */
  shut(): void;
}

class NoOutputs implements OutputSet {
  hasRoom(): boolean {
    return true;
  }

  open(): void {}

  shut(): void {}
}

class OutputGroup implements OutputSet {
  constructor(private readonly outputs: readonly OutputSet[]) {}

  hasRoom(): boolean {
    for (const output of this.outputs) if (!output.hasRoom()) return false;
    return true;
  }

  open(): void {
    for (const output of this.outputs) output.open();
  }

  shut(): void {
    for (const output of this.outputs) output.shut();
  }
}

/** One set for any number of outputs. The usual cases need no loop. */
export function outputSetOf(outputs: readonly OutputSet[]): OutputSet {
  return outputs.length > 1 ? new OutputGroup(outputs) : (outputs[0] ?? new NoOutputs());
}
