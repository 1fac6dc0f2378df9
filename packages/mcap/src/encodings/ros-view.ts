import { decodeValue } from '@hsdk/graph/codec';
import type { RosType } from '@hsdk/rosmsg';
import { bytesOf, type Field, shortName, typeOf, usedTypes } from '@hsdk/rosmsg/backend';
import { type ChannelKind, rosKind, type View } from './encoding.ts';
import { fieldNames } from './names.ts';

function textOf(fields: readonly Field[]): string {
  const names = fieldNames(fields.map(({ name }) => name));
  const lines = fields.map((field, index) => {
    const extent = field.isArray ? `[${field.arrayLength || ''}]` : '';
    return `${typeOf(field)}${extent} ${names[index]}`;
  });
  return lines.join('\n');
}

/** Written anew, since `rosType` takes definitions that viewers refuse, such as with camelCase fields. */
function kindOf({ name, definitions }: RosType): ChannelKind {
  const types = [[shortName(name), definitions.root] as const, ...usedTypes(definitions)];
  return rosKind(types.map(([type, fields]) => [type, textOf(fields)]));
}

/** A ROS message as itself, so that a viewer's panels know a scan, a pose or a transform. */
export function rosView(type: RosType): View {
  return {
    kind: () => kindOf(type),
    encode: (view, start, end, to) =>
      to.add(type.encode(decodeValue(bytesOf({ view, start, end })))),
  };
}
