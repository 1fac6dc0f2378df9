import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Platform } from '../platform.ts';
import { probeSharedMemory } from './shared-memory.ts';

let takesShared: Promise<boolean> | undefined;

/** Node, with onnxruntime-node. */
export const platform: Platform = {
  load: () => import('onnxruntime-node'),
  providers: async (ort) => ort.listSupportedBackends().map(({ name }) => name),
  takesSharedMemory(ort) {
    takesShared ??= probeSharedMemory(ort);
    return takesShared;
  },
  writesInPlace: true,
  call: (work) => work(),
  locate: (model) => (model instanceof URL ? fileURLToPath(model) : model),
  read: (path) => readFileSync(path),
};
