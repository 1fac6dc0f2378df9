// The same work as an RxJS script.
import { map } from 'rxjs';
import { Checksum } from '../checksum.ts';
import { counter$ } from '../stamped.ts';
import { steps } from '../steps.ts';

const sum = new Checksum();
steps
  .reduce(
    (source, step) => source.pipe(map(({ time, value }) => ({ time, value: step(value) }))),
    counter$(Number(process.argv[2])),
  )
  .subscribe(({ time, value }) => sum.add(value, time));
console.log(JSON.stringify(sum));
