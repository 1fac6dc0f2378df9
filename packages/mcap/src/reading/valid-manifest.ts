import { isPlainObject } from '@hsdk/graph/add-on';
import type { Manifest, RecordedOperator } from '../format/manifest.ts';

const isText = (value: unknown): boolean => typeof value === 'string';

const isIdIn = (list: readonly unknown[], id: unknown): boolean =>
  Number.isInteger(id) && Object.hasOwn(list, id as number);

const each = <T>(list: readonly T[], test: (item: T) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => item !== null && test(item));

/** Whether parsed JSON has a manifest's form, with ids that lead somewhere and paths that differ. */
export function isValidManifest({ operators, outputs, settings, args, plan }: Manifest): boolean {
  return (
    Array.isArray(operators) &&
    each(outputs, (it) => [it.path, it.identity].every(isText) && isIdIn(operators, it.operator)) &&
    each<RecordedOperator>(operators, ({ path, source, inputs }) => {
      if (!isText(path) || typeof source !== 'boolean') return false;
      return each(
        inputs,
        (it) => isText(it.name) && (it.from === null || isIdIn(outputs, it.from)),
      );
    }) &&
    [operators, outputs].every((it) => new Set(it.map(({ path }) => path)).size === it.length) &&
    isPlainObject(settings) &&
    Object.values(settings).every(isText) &&
    each(args, isText) &&
    isText(plan)
  );
}
