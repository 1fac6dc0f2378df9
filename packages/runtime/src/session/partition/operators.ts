import type { Partition } from './partition.ts';

type Driven =
  | 'open'
  | 'close'
  | 'runStage'
  | 'noteStop'
  | 'drain'
  | 'halt'
  | 'settled'
  | 'unreturned'
  | 'calling'
  | 'updateParams'
  | 'restart'
  | 'counts';

/** All of a run's operators as its session drives them, whichever threads they are on. */
export interface Operators extends Pick<Partition, Driven> {
  start(): void;
  dispose(): void | Promise<void>;
}
