import type { Observer } from '@hsdk/runtime';
import { type Context, openJournal } from '../recording/observer.ts';
import { FlightLane } from './lane.ts';

/** Opens the flight recorder of one thread. */
export default function open(context: Context): Promise<Observer> {
  return openJournal(context, FlightLane);
}
