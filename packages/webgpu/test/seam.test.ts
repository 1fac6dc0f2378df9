import { webgpu } from '@hsdk/webgpu';
import { describe } from 'vitest';
import { testDevice } from '../../runtime/test/devices/seam.ts';
import { adapter } from './adapter.ts';

describe.skipIf(adapter.missing)('WebGPU', () => testDevice(webgpu(), 'GPU_VALIDATION_FAILED'));
