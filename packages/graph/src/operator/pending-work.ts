/** Names the method of a {@link PendingWork}. */
export const hasPendingWork: unique symbol = Symbol('hasPendingWork');

/**
 * An operator of several inputs under `onAnyInput`, which one sample can leave with more to emit than
 * one activation may. While it has such work, it is activated with no input selected.
 */
export interface PendingWork {
  /** It must change nothing, since a replay does not ask. */
  [hasPendingWork](haveInputsEnded: boolean): boolean;
}
