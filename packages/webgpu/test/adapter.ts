import { needsGpu } from '../../../tools/checks/needs.ts';

export const adapter = needsGpu();
export const isSoftware = process.env.HSDK_TEST_GPU !== 'hardware';

// Each run would otherwise warn that it is in software.
process.env.HSDK_LOG_LEVEL = 'error';
