import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/onnx', {
  ONNX_OPTION_INVALID: {
    id: 1401,
    phase: 'compose',
    severity: 'error',
    meaning: 'The ports or providers given to `onnxModel` cannot be used.',
    remedy:
      'Declare at least one input and one output, as host tensors, and at least one provider.',
  },
  ONNX_PROVIDER_UNAVAILABLE: {
    id: 3406,
    severity: 'error',
    meaning: 'An execution provider that was asked for is not in this build of onnxruntime.',
    remedy: 'Install the provider, or choose one of those that the message lists.',
  },
  ONNX_MODEL_LOAD_FAILED: {
    id: 3407,
    severity: 'error',
    meaning: 'A model could not be read, or loaded on the providers that were asked for.',
    remedy: 'Check the path of the model, and the reason in the message.',
  },
  ONNX_MODEL_MISMATCH: {
    id: 3408,
    severity: 'error',
    meaning:
      "A model's inputs or outputs differ from the operator's ports in name, dtype or shape.",
    remedy: 'Declare the ports as the message shows the model to be.',
  },
  ONNX_RUN_FAILED: {
    id: 3409,
    severity: 'error',
    meaning: 'onnxruntime failed while it ran a model.',
    remedy:
      "Read onnxruntime's words in the message, and check the values and shapes that the model was fed.",
  },
});
