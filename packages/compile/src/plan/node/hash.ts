/** The SHA-256 of some bytes or of a text's UTF-8, in hexadecimal. */
export function hash(data: string | Uint8Array): string {
  // Not imported, since it is slow to load and most runs need no hash.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(data).digest('hex');
}
