const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

// Controls, line and paragraph separators, halves of surrogate pairs, and marks that reorder text.
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Bidi_Control}]/gu;

/** Spells out every character that could break a line, reorder it, or command a terminal. */
export function escapeControls(text: string): string {
  return text.replace(
    unsafe,
    (character) =>
      shortEscapes[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
