import type { Device } from '@hsdk/tensor';

/** The device of each node that has a port in device memory. Other nodes carry no field for it. */
export const attached: WeakMap<object, Device> = new WeakMap();
