import { createRequire } from 'node:module';
import { shortName, type TypeFields } from './fields.ts';

const MAX_WORDS = 12_000;
/** ROS writes one only in a bounded sequence. A list of names takes time in its cube. */
const MAX_COMMAS = 500;

/** A comment, a character, or a run of strings. */
const REMARKS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'\\?.'|(?:"(?:[^"\\\n]|\\.)*"?\s*)+/g;
const ANNOTATIONS = /@\w+(?:\s*\([^()]*\))?/g;

/** Without comments and annotations: the parser takes time and memory in the square of a list's length. */
function bare(text: string): string {
  const rest = text
    .replace(REMARKS, (it) => ({ '"': '""\n', "'": it })[it[0]] ?? ' ')
    .replace(ANNOTATIONS, ' ');
  const words = rest.match(/[\w=]+|\S/g) ?? [];
  const commas = words.filter((word) => word === ',');
  if (words.length <= MAX_WORDS && commas.length <= MAX_COMMAS) return rest;
  throw new Error(`its definition has over ${MAX_WORDS} words and marks, or ${MAX_COMMAS} commas`);
}

/** Reads a `ros2idl` definition with Foxglove's parser. */
export function parseRos2idl(text: string): TypeFields {
  const load = createRequire(import.meta.url);
  const parser: typeof import('@foxglove/ros2idl-parser') = load('@foxglove/ros2idl-parser');
  try {
    return new Map(
      parser
        .parseRos2idl(bare(text))
        .map(({ name = '', definitions }) => [
          shortName(name),
          definitions.filter((it) => !it.isConstant),
        ]),
    );
  } catch (error) {
    // The library's own errors name the fault; the engine's would only puzzle.
    const isEngines = error instanceof TypeError || error instanceof RangeError;
    throw isEngines ? new Error('its definition is malformed') : error;
  }
}
