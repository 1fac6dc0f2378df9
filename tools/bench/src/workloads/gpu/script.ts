import { Checksum } from '../checksum.ts';
import { mark, marksOf, shaders, WORKGROUP } from './kernels.ts';

const [MAP_READ, COPY_SOURCE, COPY_TARGET, STORAGE] = [0x1, 0x4, 0x8, 0x80];

/**
 * The chain by hand: everything is made once, a frame is one pass and one submit, and errors are not
 * looked for. Up to `inFlight` frames are under way at once.
 */
export async function gpuScript(
  adapter: GPUAdapter,
  { count, length, inFlight }: { count: number; length: number; inFlight: number },
  onFrame: () => void,
): Promise<object> {
  const device = await adapter.requestDevice();
  const size = length * 4;
  const buffers = Array.from({ length: shaders.length + 1 }, () =>
    device.createBuffer({ size, usage: STORAGE | COPY_SOURCE | COPY_TARGET }),
  );
  const kernels = shaders.map((code, index) => {
    const compute = { module: device.createShaderModule({ code }) };
    const pipeline = device.createComputePipeline({ layout: 'auto', compute });
    const entries = [0, 1].map((binding) => ({
      binding,
      resource: { buffer: buffers[index + binding] },
    }));
    const layout = pipeline.getBindGroupLayout(0);
    return { pipeline, group: device.createBindGroup({ layout, entries }) };
  });
  const lanes = Array.from({ length: inFlight }, () => ({
    staging: device.createBuffer({ size, usage: MAP_READ | COPY_TARGET }),
    mapped: Promise.resolve() as Promise<unknown>,
  }));
  const [input, output, sum] = [new Uint32Array(length), new Uint32Array(length), new Checksum()];

  for (let index = 0; index < count + inFlight; index++) {
    const lane = lanes[index % inFlight];
    if (index >= inFlight) {
      await lane.mapped;
      output.set(new Uint32Array(lane.staging.getMappedRange()));
      lane.staging.unmap();
      sum.add(marksOf(output), 0);
      onFrame();
    }
    if (index >= count) continue;
    mark(input, index);
    device.queue.writeBuffer(buffers[0], 0, input);
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    for (const { pipeline, group } of kernels) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(Math.ceil(length / WORKGROUP));
    }
    pass.end();
    encoder.copyBufferToBuffer(buffers[shaders.length], 0, lane.staging, 0, size);
    device.queue.submit([encoder.finish()]);
    lane.mapped = lane.staging.mapAsync(MAP_READ);
  }
  device.destroy();
  return { ...sum };
}
