import { Readable } from 'node:stream';

const doubled = Readable.from([1, 2, 3]).map((value) => 2 * value);
for await (const value of doubled) console.log(`${value}`);
