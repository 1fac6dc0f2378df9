import { RuntimeError } from '@hsdk/diagnostics';
import type { InferenceSession } from 'onnxruntime-node';
import { platform } from '#platform';
import type { Library } from './platform/platform.ts';
import { tokens } from './tokens.ts';

/** An execution provider: its name, or an object with its name and options. */
export type Provider = InferenceSession.ExecutionProviderConfig;

/** Which model to load, and where to run it. */
export interface SessionOptions {
  /** The `.onnx` file, or its bytes. In a browser, a string is a URL. */
  readonly model: string | URL | Uint8Array;
  /** Where its nodes may run, best first; `['cpu']` unless given. Nothing runs anywhere else. */
  readonly providers?: readonly Provider[];
  /** The CPU threads of one inference; one per core unless given. */
  readonly threads?: number;
  /** Further options for onnxruntime. */
  readonly session?: Omit<InferenceSession.SessionOptions, 'executionProviders'>;
}

/** Loads a model on exactly the providers that were asked for. */
export async function openSession(
  ort: Library,
  options: SessionOptions,
): Promise<InferenceSession> {
  const { providers = ['cpu'], threads = 0, session = {} } = options;
  const names = providers.map((provider) =>
    typeof provider === 'string' ? provider : provider.name,
  );
  await checkProviders(ort, names);
  const settings = {
    // Spinning between a model's nodes takes the cores that the rest of the pipeline needs.
    intra_op: { allow_spinning: '0' },
    // Otherwise the nodes that a provider cannot run go to the CPU unannounced.
    disable_cpu_ep_fallback: names.includes('cpu') || names.includes('wasm') ? '0' : '1',
    ...(session.extra?.session as object | undefined),
  };
  const model =
    options.model instanceof Uint8Array ? options.model : platform.locate(options.model);
  try {
    return await platform.call(() =>
      ort.InferenceSession.create(model as string, {
        // Its errors come back as exceptions, and its warnings would go straight to stderr.
        logSeverityLevel: 4,
        intraOpNumThreads: threads,
        ...session,
        executionProviders: providers,
        extra: { ...session.extra, session: settings },
      }),
    );
  } catch (error) {
    const name = typeof model === 'string' ? model : 'the model';
    const said = (error as Error).message;
    const advice = /fallback to CPU/i.test(said) ? "; add 'cpu' to providers" : '';
    const message = `could not load ${name} on ${names.join(', ')}${advice}; onnxruntime said: ${said}`;
    throw new RuntimeError('Failure', message, { token: tokens.ONNX_MODEL_LOAD_FAILED });
  }
}

/** onnxruntime itself would drop a missing provider and carry on with the rest. */
async function checkProviders(ort: Library, names: readonly string[]): Promise<void> {
  if (names.every((name) => name === 'cpu')) return;
  const known = await platform.providers(ort);
  const missing = names.filter((name) => !known.includes(name));
  if (missing.length === 0) return;
  const message = `this build of onnxruntime has no provider ${missing.join(' or ')}; it has ${known.join(', ')}`;
  throw new RuntimeError('NotSupported', message, { token: tokens.ONNX_PROVIDER_UNAVAILABLE });
}
