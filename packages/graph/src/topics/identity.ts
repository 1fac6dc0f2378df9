import { describeValue } from '@hsdk/diagnostics';
import { type ChannelOrder, type DType, specMismatches } from '@hsdk/tensor';
import { limits } from '../limits.ts';
import { type FixedType, isTensorType, type PayloadType } from '../payload/payload-type.ts';
import { t } from '../payload/t.ts';
import { refusal } from '../refusal.ts';

const MAX_LENGTH = 2 ** 20;
const TENSOR =
  /^tensor (\w+)\[((?:(?:<=)?\d+(?:,(?!\])|(?=\]))){0,16}|\*)\]@(host|gpu)(?: (rgba?|bgra?))?$/;
const SCALAR = /bool|[ui](?:8|16|32|64)|f(?:32|64)/y;
const TEXT = /text<=\d+/y;
const EXTENT = /\[(?:<=)?\d+\]/y;
const NAME = /\w+|"(?:[^"\\]|\\.)*"/y;

/** Reads the identity of a fixed-layout type. */
class LayoutReader {
  at = 0;

  constructor(private readonly text: string) {}

  type(depth: number): FixedType {
    if (depth > limits.nesting) throw new RangeError('it is nested too deep');
    let type = this.take(/struct /y) ? this.struct(depth) : this.leaf();
    for (let size = this.take(EXTENT); size; size = this.take(EXTENT)) {
      if (++depth > limits.nesting) throw new RangeError('it is nested too deep');
      type =
        size[1] === '<'
          ? t.list(type, Number(size.slice(3, -1)))
          : t.array(type, Number(size.slice(1, -1)));
    }
    return type;
  }

  private leaf(): FixedType {
    const text = this.take(TEXT);
    return text ? t.text(Number(text.slice('text<='.length))) : t[this.need(SCALAR) as 'u8'];
  }

  private struct(depth: number): FixedType {
    const name = this.name(/ ?\{ */y);
    const fields: [string, FixedType][] = [];
    do fields.push([this.name(/: */y), this.type(depth + 1)]);
    while (this.take(/, */y));
    this.need(/ *\}/y);
    const record = Object.fromEntries(fields);
    // An object merges a repeated key and puts whole numbers first, either of which moves the bytes.
    const keys = Object.keys(record);
    const moved = fields.find(([key], index) => key !== keys[index]);
    if (moved === undefined) return t.struct(name, record);
    throw new SyntaxError(
      `field ${describeValue(moved[0])} is repeated, or stands before a number`,
    );
  }

  private name(after: RegExp): string {
    const name = this.need(NAME);
    this.need(after);
    return name.startsWith('"') ? JSON.parse(name) : name;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  need(pattern: RegExp): string {
    const found = this.take(pattern);
    if (found === undefined) throw new SyntaxError(`it goes wrong at character ${this.at + 1}`);
    return found;
  }
}

function parse(identity: string): PayloadType {
  if (identity.length > MAX_LENGTH) throw new RangeError(`it is over ${MAX_LENGTH} characters`);
  if (identity === 'string') return t.string;
  if (identity.startsWith('message '))
    return t.message(identity.slice(8), { maxBytes: limits.valueBytes });
  const [, dtype, axes, memory, channelOrder] = TENSOR.exec(identity) ?? [];
  if (dtype !== undefined) {
    const shape = axes
      .match(/(<=)?\d+/g)
      ?.map((it) => (it[0] === '<' ? { max: Number(it.slice(2)) } : Number(it)));
    return t.tensor({
      dtype: dtype === 'any' ? undefined : (dtype as DType),
      shape: axes === '*' ? undefined : (shape ?? []),
      memory: memory as 'host',
      channelOrder: channelOrder as ChannelOrder | undefined,
    });
  }
  const reader = new LayoutReader(identity);
  const type = reader.type(0);
  reader.need(/$/y);
  return type;
}

/** The payload type that has this identity. A message comes back without its schema. */
export function typeOfIdentity(identity: string): PayloadType {
  try {
    return parse(identity);
  } catch (error) {
    const message = `${describeValue(identity)} names no payload type: ${(error as Error).message}; write one such as f64, string, message Status or struct Pose{x:f64,y:f64}`;
    throw refusal('InvalidArgument', 'GRAPH_PAYLOAD_TYPE_INVALID', message);
  }
}

/** A type's identity, followed by its channel order if it has one. The functions here take either form. */
export function fullIdentityOf(type: PayloadType): string {
  return isTensorType(type) ? type.name : type.identity;
}

/** Whether every sample of the type that is `provided` suits the one `required`. Both are identities. */
export function identitiesFit(provided: string, required: string): boolean {
  if (provided === required) return true;
  if (!TENSOR.test(provided) || !TENSOR.test(required)) return false;
  const [from, to] = [provided, required].map(typeOfIdentity);
  return isTensorType(from) && isTensorType(to) && specMismatches(from.spec, to.spec).length === 0;
}
