/** Bounds on what a graph may hold, set well above real use. Anything beyond them is refused. */
export const limits = Object.freeze({
  /** Characters in the name of a graph, operator, port, clock or payload. */
  nameLength: 256,
  /** Operators in one graph, embedded ones included. */
  operators: 100_000,
  /** Replicas of one stage, and streams that share them. */
  replicas: 256,
  /** Graphs embedded one within another. */
  nesting: 64,
  /** Samples in one queue or inbox; also the bound on `maxEmitsPerCompute` and `retain`. */
  queueDepth: 2 ** 24,
  /** Bytes of one fixed-layout value. Larger data belongs in a tensor. */
  fixedBytes: 2 ** 24,
  /** Bytes of one encoded string or message, unless its type sets `maxBytes`. */
  messageBytes: 2 ** 20,
  /** Bytes of the strings or messages that one activation emits on an output to another thread. */
  burstBytes: 2 ** 30,
  /** Bytes of one encoded value that has no payload type, unless the call sets `maxBytes`. */
  valueBytes: 2 ** 26,
  /** Bytes of one encoded sample on a topic. */
  topicBytes: 2 ** 28,
  /** Objects, arrays, maps and sets one within another, in a value that is encoded. */
  valueDepth: 256,
  /** Characters in a parameter document. */
  documentLength: 2 ** 20,
  /** Bytes of all of a plan's queues and pools together. */
  planBytes: 2 ** 36,
  /** Slots of all of a plan's pools together. However small its tensor, each is an object. */
  planSlots: 2 ** 21,
});

/** Whether a value is a whole number from `least` to the limit on queue depth. */
export function isCount(value: unknown, least = 1): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= limits.queueDepth;
}
