/**
 * A duration on its way to a histogram or a journal. It travels in a field, since a fraction that is
 * passed to a function which V8 has not inlined is allocated on the heap.
 */
export class Span {
  ns = Number.NaN;
}
