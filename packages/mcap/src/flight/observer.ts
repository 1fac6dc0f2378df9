import type { Observer } from '@hsdk/runtime';
import { type Context, openRecordingObserver } from '../recording/observer.ts';
import { FlightQueue } from './queue.ts';

/** Opens the flight recorder of one thread. */
export default function open(context: Context): Promise<Observer> {
  return openRecordingObserver(context, FlightQueue);
}
