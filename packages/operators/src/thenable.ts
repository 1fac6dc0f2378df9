/** Whether a user's function answered with a promise, of any library's making. */
export function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof value === 'object' && typeof (value as PromiseLike<T> | null)?.then === 'function';
}
