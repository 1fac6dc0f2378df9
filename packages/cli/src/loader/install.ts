const registerUrl = new URL('./register.js', import.meta.url).href;

/**
 * Lets this thread import TypeScript, and gives every importer the command's copy of the core.
 * Before Node 26 each later import makes a trip to the hooks' thread, so import the rest of hsdk first.
 */
export async function installLoader(): Promise<void> {
  await import(registerUrl);
}

/** The `workerExecArgv` that does the same on a worker. */
export const loaderExecArgv: readonly string[] = ['--import', registerUrl];
