import { expect, it } from 'vitest';
import { hash as inBrowser } from '../src/plan/browser/hash.ts';
import { hash as onNode } from '../src/plan/node/hash.ts';

it.each(['', 'plan', 'é😀\ud800', Uint8Array.of(9, 0, 255).subarray(1)])(
  'hashes %j alike on Node and in a browser',
  (data) => expect(inBrowser(data)).toBe(onNode(data)),
);
