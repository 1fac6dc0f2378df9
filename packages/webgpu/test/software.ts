import { needsFile } from '../../../tools/checks/needs.ts';

/** Chromium's Vulkan driver, which runs on the CPU. The tests use it even where there is a GPU. */
export const swiftShader = needsFile('/usr/lib/chromium/vk_swiftshader_icd.json');

process.env.VK_ICD_FILENAMES = swiftShader.path;
// Each run would otherwise warn that it is in software.
process.env.HSDK_LOG_LEVEL = 'error';
