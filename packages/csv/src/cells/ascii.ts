/**
 * The bytes that rows are made of. Take each into a constant of the module that uses it: V8
 * compiles that into the loop, where it would load and check an import on every turn.
 */
export const ascii = {
  TAB: 9,
  LF: 10,
  CR: 13,
  SPACE: 32,
  QUOTE: 34,
  HASH: 35,
  PLUS: 43,
  COMMA: 44,
  MINUS: 45,
  POINT: 46,
  ZERO: 48,
} as const;
