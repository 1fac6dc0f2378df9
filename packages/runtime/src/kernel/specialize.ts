import { generate } from '@hsdk/graph/backend';

/** The most calls that are written out one by one. */
const MAX_UNROLLED = 16;

/**
 * Code that never runs, and makes a function too long for V8 to inline. V8 inlines only so much into
 * any one function, so a generated function that stays apart has that allowance all to itself.
 */
const BALLAST = `if (never) { ${'never.a.b();'.repeat(28)} }`;

/** A copy of a function that names nothing but its parameters, and that returns an arrow function. */
export function copyOf<F extends (...args: never[]) => unknown>(factory: F): F {
  const text = String(factory).replace(/=>\s*\{/, `$& ${BALLAST}`);
  return generate<F>({ never: false }, `return ${text};`) ?? factory;
}

/**
 * Generates a function from one call per target, each with a site of its own and its target as a
 * constant. Undefined if there are too many, or code cannot be generated.
 */
export function unroll<F>(
  targets: readonly unknown[],
  call: (target: string, index: number) => string,
  wrap: (calls: string) => string = (calls) => calls,
  scope: Readonly<Record<string, unknown>> = {},
): F | undefined {
  if (targets.length > MAX_UNROLLED) return undefined;
  const named = Object.fromEntries(targets.map((target, index) => [`target${index}`, target]));
  const body = wrap(Object.keys(named).map(call).join('\n'));
  return generate<F>(
    { ...scope, ...named, never: false },
    `return (value) => { ${BALLAST} ${body} };`,
  );
}
