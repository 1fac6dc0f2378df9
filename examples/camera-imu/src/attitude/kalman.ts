/** The errors of an estimate, and how unsure of them a Kalman filter is. */
export class Kalman {
  /** What the measurements so far say to add to each state. */
  readonly correction: Float64Array;
  private readonly covariance: Float64Array;
  private readonly column: Float64Array;

  constructor(private readonly size: number) {
    this.correction = new Float64Array(size);
    this.covariance = new Float64Array(size * size);
    this.column = new Float64Array(size);
  }

  /** Forgets all that was known of a state. */
  reset(state: number, deviation: number): void {
    const { covariance, size } = this;
    for (let i = 0; i < size; i++) covariance[state * size + i] = covariance[i * size + state] = 0;
    this.disturb(state, deviation ** 2);
  }

  /** Adds noise to a state. */
  disturb(state: number, variance: number): void {
    this.covariance[state * this.size + state] += variance;
  }

  /** Lets the error of one state feed that of another: `to += from × factor`. */
  couple(to: number, from: number, factor: number): void {
    const { covariance, size } = this;
    for (let i = 0; i < size; i++)
      covariance[to * size + i] += factor * covariance[from * size + i];
    for (let i = 0; i < size; i++)
      covariance[i * size + to] += factor * covariance[i * size + from];
  }

  /** Takes in a measurement of one state's error. */
  measure(state: number, error: number, variance: number): void {
    const { covariance, correction, column, size } = this;
    for (let i = 0; i < size; i++) column[i] = covariance[i * size + state];
    const total = column[state] + variance;
    const surprise = error - correction[state];
    for (let i = 0; i < size; i++) {
      correction[i] += (column[i] / total) * surprise;
      for (let j = 0; j < size; j++) covariance[i * size + j] -= (column[i] * column[j]) / total;
    }
  }
}
