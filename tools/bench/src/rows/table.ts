/** Every row, as the path of its file under this folder. Only the rows that run are imported. */
export const rowNames: readonly string[] = [
  'core/chain',
  'core/fan-out',
  'core/join',
  'library/map-chain',
  'library/async-iterable',
  'memory/allocation',
  'memory/tensor-size',
  'timing/align',
  'timing/history',
  'scale/compile-chain',
  'scale/compile-wide',
  'scale/idle',
  'csv/read',
  'csv/memory',
];
