// V8 writes "    at name (file:1:2)"; Firefox and Safari write "name@file:1:2".
const frame = /^\s+at \S|^[^\s@]*@\S+:\d+:\d+$/;
const foreign = /[( ]node:|\/node_modules\/@hsdk\/|\((<anonymous>|native|index \d+)\)$/;

// The folder that holds the hsdk packages when they are linked rather than installed. In a bundle
// there is none, and our frames cannot be told from the user's.
const packagesFolder = /^file:\/\/\/(.*\/)diagnostics\/dist\//.exec(import.meta.url)?.[1];

function isUserFrame(line: string): boolean {
  const text = line.replaceAll('\\', '/');
  if (foreign.test(text)) return false;
  if (packagesFolder === undefined) return true;
  // A frame names a URL, or a path once a source map has been applied.
  return ![packagesFolder, decodeURI(packagesFolder)].some((folder) =>
    /^[^/]+\/(dist|src)\//.test(text.split(folder)[1] ?? ''),
  );
}

/** Whether a line of a stack is a frame, and not a part of the message. */
export function isFrame(line: string): boolean {
  return frame.test(line);
}

/**
 * The lines of a stack that are frames, and lie neither in hsdk nor in the platform.
 * @internal
 */
export function userFrames(stack: string): string[] {
  return stack.split('\n').filter((line) => isFrame(line) && isUserFrame(line));
}
