import { isToken, tokenInfo, tokens } from '@hsdk/diagnostics';
import { expect, test } from 'vitest';

test('each entry has an id in the range of its phase, a meaning and a remedy', () => {
  const thousands = { compose: 1, compile: 2, run: 3 };
  for (const entry of tokens) {
    expect(Math.floor(entry.id / 1000), entry.token).toBe(thousands[entry.phase]);
    expect(entry.token).toMatch(/^[A-Z][A-Z0-9_]+$/);
    expect(entry.meaning, entry.token).toMatch(/^\S.*\.$/);
    expect(entry.remedy, entry.token).toMatch(/^\S.*\.$/);
    expect(tokenInfo(entry.token)).toBe(entry);
    expect(isToken(entry.token) && Object.isFrozen(entry)).toBe(true);
  }
});

test.each(['', 'toString', '__proto__', 'graph_direct_cycle'])('%j is no token', (text) => {
  expect(isToken(text)).toBe(false);
  expect(() => tokenInfo(text)).toThrow('not a registered token');
});
