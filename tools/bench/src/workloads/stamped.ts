import { Observable } from 'rxjs';

/** How the peers carry a capture time. */
export interface Stamped {
  readonly time: number;
  readonly value: number;
}

/** The peers' `Counter`. A bare loop is the quickest source that RxJS has. */
export function counter$(count: number): Observable<Stamped> {
  return new Observable((subscriber) => {
    for (let value = 0; value < count; value++) subscriber.next({ time: value * 1e6, value });
    subscriber.complete();
  });
}
