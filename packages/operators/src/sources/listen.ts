/** A Node `EventEmitter`, or anything else with `on` and `off`. */
type OnOff = {
  on(event: never, listener: () => void): unknown;
  off(event: never, listener: () => void): unknown;
};

/** What events can be heard from. */
export type Emitter = OnOff | Pick<EventTarget, 'addEventListener' | 'removeEventListener'>;

/** Whether events can be heard from something. */
export function isEmitter(value: unknown): value is Emitter {
  const it = Object(value);
  return ('on' in it && 'off' in it) || 'addEventListener' in it;
}

/** Adds a listener, and gives the function that removes it. */
export function listen(
  emitter: Emitter,
  event: string,
  listener: (...args: unknown[]) => void,
): () => void {
  if ('off' in emitter) {
    emitter.on(event as never, listener);
    return () => emitter.off(event as never, listener);
  }
  emitter.addEventListener(event, listener);
  return () => emitter.removeEventListener(event, listener);
}
