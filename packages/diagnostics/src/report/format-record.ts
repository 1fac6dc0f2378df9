import type { Diagnostic, DiagnosticDetail, ThrownError } from '../records/diagnostic.ts';
import { userFrames } from '../records/stack.ts';
import { clip } from '../text/clip.ts';
import { escapeControls } from '../text/escape.ts';
import { findToken } from '../tokens/registry.ts';
import { type GraphNames, nameSource, nameSubject } from './names.ts';

const maxFrames = 6;
const maxNameBytes = 512;
// About twice the bound of a detail, since escapes and names add to it.
const maxRecordBytes = 8000;

function labelled(label: string, value: string | number | undefined): string[] {
  return value === undefined || value === '' ? [] : [`${label}: ${value}`];
}

function list(names: readonly string[]): string {
  return names.map((name) => clip(name, maxNameBytes)).join(', ');
}

function activity({ operation, stage, phase, role, transactionId }: DiagnosticDetail): string {
  const restart = transactionId === undefined ? undefined : `restart ${transactionId}`;
  const parts = [operation, stage, phase, role === 'primary' ? undefined : role, restart];
  return [...new Set(parts.filter((part) => part !== undefined))].join(', ');
}

function thrownLines(label: string, { name, code, message, stack }: ThrownError): string[] {
  const kind = name === 'RuntimeError' ? code : [name, code && `[${code}]`].join(' ').trim();
  const frames = userFrames(stack ?? '').slice(0, maxFrames);
  return [
    `${label}: ${[kind, message].filter(Boolean).join(': ') || '(no message)'}`,
    ...frames.map((frame) => `  ${frame.trim()}`),
  ];
}

function locationLines({ location }: DiagnosticDetail): string[] {
  if (location === undefined) return [];
  const { file, line, column } = location;
  return [`declared at: ${file}:${line}${column === undefined ? '' : `:${column}`}`];
}

/**
 * Renders one record for a person: what happened, to which operator and port, where in their
 * source, and what to do. Without a view it uses the names in the detail, or else the ids.
 */
export function formatDiagnostic(record: Diagnostic, graphView?: GraphNames): string {
  const { detail = {} } = record;
  // A record that was read from a file may come from an add-on that is not loaded.
  const { meaning, remedy } = findToken(record.token) ?? {
    meaning: 'The package that defines this token is not loaded.',
    remedy: `See \`hsdk explain ${escapeControls(record.token)}\`.`,
  };
  const cause = findToken(record.causeId);
  const subject = list(nameSubject(record, graphView));
  const body = [
    `${record.severity} ${record.token}${subject && ` at ${subject}`}`,
    detail.message ?? meaning,
    ...labelled('other end', record.related && list(nameSource(record.related, graphView))),
    ...labelled('required', record.required),
    ...labelled('provided', record.provided),
    ...(detail.mismatches ?? []).map(
      ({ port, field, provided, required }) =>
        `mismatch: ${field} on ${port} is ${provided}, but must be ${required}`,
    ),
    ...labelled('during', activity(detail)),
    ...(detail.error ? thrownLines('error', detail.error) : []),
    ...(detail.causes ?? []).flatMap((error) => thrownLines('caused by', error)),
    ...labelled('underlying', cause && `${cause.token}: ${cause.meaning}`),
    ...locationLines(detail),
    ...(detail.truncated ? ['(some detail was truncated)'] : []),
  ];
  // The underlying token knows more about the fault than the one that reports it.
  const advice = `fix: ${cause?.remedy ?? remedy}`;
  return `${clip(body.map(escapeControls).join('\n  '), maxRecordBytes)}\n  ${advice}`;
}
