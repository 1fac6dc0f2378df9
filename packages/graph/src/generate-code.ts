let serial = 0;
let forbidden = false;

/**
 * Evaluates `body` with `scope`'s entries in scope, or gives undefined where code generation is
 * forbidden. Generated code only orders calls and names fields; a name enters it through
 * `JSON.stringify` alone. It exists so that each call has a site of its own, which V8 can inline.
 */
export function generateCode<T>(
  scope: Readonly<Record<string, unknown>>,
  body: string,
): T | undefined {
  if (forbidden) return undefined;
  // The serial keeps V8 from sharing one compiled function, and its feedback, between equal texts.
  const source = `'use strict'; ${body} // ${serial++}`;
  try {
    return new Function(...Object.keys(scope), source)(...Object.values(scope));
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    forbidden = true;
    return undefined;
  }
}
