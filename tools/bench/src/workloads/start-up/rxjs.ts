import { from, map } from 'rxjs';

from([1, 2, 3])
  .pipe(map((value) => 2 * value))
  .subscribe((value) => console.log(`${value}`));
