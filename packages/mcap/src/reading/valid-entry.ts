import { decodeValue } from '@hsdk/graph/codec';
import {
  type EntryCursor,
  MOMENT_BYTES,
  reasons,
  refusals,
  SAMPLE_BYTES,
  SELECTION_BYTES,
  states,
  Tag,
} from '../format/entries.ts';
import { Form } from '../format/fingerprint.ts';
import type { Manifest, RecordedOperator } from '../format/manifest.ts';

/** Whether an entry is well formed. A right CRC shows only that the bytes are those that were written. */
export function isValidEntry(entry: EntryCursor, { operators, outputs }: Manifest): boolean {
  const { tag, subject } = entry;
  const bytes = entry.end - entry.at;
  if (tag === Tag.Incomplete || tag === Tag.Resumed) return bytes === 1;
  if (tag === Tag.Save) return true;
  const isOfOutput =
    tag === Tag.Sample || tag === Tag.Emitted || tag === Tag.Refused || tag === Tag.Layout;
  if (subject >= (isOfOutput ? outputs.length : operators.length)) return false;
  switch (tag) {
    case Tag.Sample:
      return bytes === SAMPLE_BYTES && Number.isFinite(entry.f64(0) + entry.f64(8));
    case Tag.Pushed:
      return bytes >= SAMPLE_BYTES && Number.isFinite(entry.f64(0) + entry.f64(8));
    case Tag.Began:
      return bytes >= MOMENT_BYTES && isValidBegan(entry, operators[subject]);
    case Tag.Emitted:
      if (bytes < MOMENT_BYTES) return false;
      return entry.u8(8) === Form.Checksum ? bytes === MOMENT_BYTES + 8 : entry.u8(8) <= Form.Whole;
    case Tag.Refused:
      return bytes === 1 && entry.u8(0) < refusals.length;
    case Tag.ClockRead:
    case Tag.Epoch:
      return bytes === 8;
    case Tag.Layout:
      return bytes > 0;
    case Tag.Param:
      return isValidParam(entry);
    default:
      return bytes === 1 && (tag === Tag.Ended || tag === Tag.Restarting || tag === Tag.Restarted);
  }
}

function isValidBegan(entry: EntryCursor, { inputs }: RecordedOperator): boolean {
  const bytes = entry.end - entry.at;
  let at = MOMENT_BYTES;
  for (let input = 0; input < inputs.length; input++) {
    if (at + SELECTION_BYTES > bytes) return false;
    if (entry.u8(at) >= states.length || entry.u8(at + 1) >= reasons.length) return false;
    const count = entry.u32(at + 2);
    const end = at + SELECTION_BYTES + 8 * count;
    if (end > bytes || (count > 0 && inputs[input].from === null)) return false;
    for (at += SELECTION_BYTES; at < end; at += 8) {
      if (!(entry.f64(at) >= 0 && Number.isInteger(entry.f64(at)))) return false;
    }
  }
  return at === bytes && Number.isFinite(entry.f64(0));
}

function isValidParam(entry: EntryCursor): boolean {
  try {
    const change = decodeValue(entry.rest(0));
    if (!Array.isArray(change) || typeof change[0] !== 'string') return false;
    return change.length < 3 || Number.isFinite(change[2]);
  } catch {
    return false;
  }
}
