import { Readable } from 'node:stream';

await Readable.from([1, 2, 3])
  .map((value) => 2 * value)
  .forEach((value) => console.log(`${value}`));
