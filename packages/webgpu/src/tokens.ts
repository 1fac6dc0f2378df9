import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/webgpu', {
  GPU_OPTION_INVALID: {
    id: 1950,
    phase: 'compose',
    severity: 'error',
    meaning: 'An option of a GPU operator or of `webgpu()` cannot be used.',
    remedy: 'Give what the message asks for.',
  },
  GPU_ADAPTER_UNAVAILABLE: {
    id: 3952,
    severity: 'error',
    meaning: 'WebGPU found no adapter, or none with the features that were asked for.',
    remedy: "Install the GPU's Vulkan, Metal or Direct3D driver, or ask for fewer features.",
  },
  GPU_SHADER_INVALID: {
    id: 3953,
    severity: 'error',
    meaning: "A WGSL shader does not compile, or does not fit its operator's bindings.",
    remedy:
      'Fix the line named. Bind the inputs, the outputs and then the tables, from 0 in group 0.',
  },
  GPU_VALIDATION_FAILED: {
    id: 3954,
    severity: 'error',
    meaning: "WebGPU refused an operator's work.",
    remedy:
      "Read WebGPU's message in the record; it names the call and the limit or rule that was broken.",
  },
  GPU_DEVICE_LOST: {
    id: 3955,
    severity: 'error',
    meaning: 'The GPU was reset, removed or destroyed during the run.',
    remedy:
      'Start a new run. If a long kernel made the driver reset the GPU, give each dispatch less to do.',
  },
});
