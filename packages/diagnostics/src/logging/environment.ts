type Host = { readonly process?: { readonly env?: Record<string, string | undefined> } };

/** An environment variable in lower case, or `''` when it is unset or there is no environment. */
export function setting(name: string): string {
  return (globalThis as Host).process?.env?.[name]?.trim().toLowerCase() ?? '';
}
