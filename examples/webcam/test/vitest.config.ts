import { defineConfig } from 'vitest/config';

// Bundling the page and compiling onnxruntime's WebAssembly take many seconds, so `npm test` leaves this out.
export default defineConfig({
  test: { include: ['examples/webcam/test/*.check.ts'], testTimeout: 120_000, hookTimeout: 60_000 },
});
