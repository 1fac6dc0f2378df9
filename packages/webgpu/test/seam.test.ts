import { webgpu } from '@hsdk/webgpu';
import { describe } from 'vitest';
import { testDevice } from '../../runtime/test/devices/seam.ts';
import { swiftShader } from './software.ts';

describe.skipIf(swiftShader.missing)('WebGPU', () => testDevice(webgpu(), 'GPU_VALIDATION_FAILED'));
