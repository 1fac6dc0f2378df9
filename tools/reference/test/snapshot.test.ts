import { describe, expect, test } from 'vitest';
import { tokens } from '../src/registry.ts';
import { breaches, readSnapshot, unrecorded } from '../src/snapshot.ts';

test('no entry of the registry has changed or gone, and none repeats another', () => {
  expect(breaches(readSnapshot(), tokens)).toEqual([]);
});

test('every entry of the registry is in the snapshot', () => {
  expect(unrecorded(readSnapshot(), tokens)).toEqual([]);
});

describe('the comparison', () => {
  const [first, second] = tokens;

  test.each([{ id: 1 }, { severity: 'warning' }, { phase: 'run' }])(
    'finds the change %o',
    (change) => {
      expect(breaches([first], [{ ...first, ...change }])).toEqual([
        expect.stringContaining(`${first.token} has changed`),
      ]);
    },
  );

  test('lets the wording change', () => {
    expect(breaches([first], [{ ...first, meaning: 'x', remedy: 'x' }])).toEqual([]);
  });

  test('finds an entry that went', () => {
    expect(breaches([first, second], [second])).toEqual([
      expect.stringContaining(`${first.token} is gone`),
    ]);
  });

  test('finds an id or a name used twice', () => {
    expect(breaches([], [first, { ...second, id: first.id }])).toHaveLength(1);
    expect(breaches([], [first, { ...second, token: first.token }])).toHaveLength(1);
  });

  test('allows a new entry, and says how to record it', () => {
    expect(breaches([first], [first, second])).toEqual([]);
    expect(unrecorded([first], [first, second])).toEqual([
      expect.stringContaining('npm run reference'),
    ]);
  });
});
