import type { ErrorCode } from 'yaml';

const QUOTE = 'put the value in quotes';

// The library's own messages quote the text, which may be a password, so none is passed on.
const problems: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts an escape; write it twice',
  BAD_INDENT: 'the indentation is uneven, or a bracket is not closed',
  BAD_SCALAR_START: `a value starts with a reserved character; ${QUOTE}`,
  BLOCK_AS_IMPLICIT_KEY: `a line is indented too far, or a value holds ': '; align it, or ${QUOTE}`,
  MISSING_CHAR: 'a closing quote or bracket, a comma or a colon is missing',
  MULTILINE_IMPLICIT_KEY: "a key needs ': ' after it, and the indentation of its neighbours",
  NON_STRING_KEY: 'a key must be a name',
  RESOURCE_EXHAUSTION: 'the values are nested too deeply; flatten them',
  TAB_AS_INDENT: 'a tab indents this line; use spaces',
  TAG_RESOLVE_FAILED: `a value starts with '!', which marks a YAML tag; ${QUOTE}`,
};

// What pasting leaves on a line, which the parser reports as something else.
const leftovers: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, 'this is a Markdown code fence; remove it'],
  [/^\s*\/[/*]/, 'this is a JavaScript comment; remove it'],
  [/^ *\u00A0|:\u00A0/, 'a no-break space stands where a plain space must; type it again'],
];

/** Says what a parser's error on `line` means, quoting nothing. */
export function describeSyntaxError(code: ErrorCode, line: string, isJson: boolean): string {
  const leftover = leftovers.find(([pattern]) => pattern.test(line));
  if (leftover) return leftover[1];
  if (!isJson) return problems[code] ?? `this is not well-formed YAML (${code})`;
  if (code === 'BAD_DQ_ESCAPE' || code === 'RESOURCE_EXHAUSTION') return `${problems[code]}`;
  return 'this is not JSON; check its quotes, commas and brackets, and use no comment, NaN or Infinity';
}
