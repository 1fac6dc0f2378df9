/** What this thread's mock devices have seen. A test runner may load the module twice. */
globalThis.mockDevices ??= { opened: 0, closed: 0, live: 0 };

/** A device that does its work in order, and well after it was given. */
export default function open({ options }) {
  if (options?.broken) throw new Error('unplugged');
  const counts = globalThis.mockDevices;
  let queue = Promise.resolve();
  let failed = false;
  const later = (work) => {
    queue = queue.then(() => new Promise(setImmediate)).then(work);
    return queue;
  };
  const attach = (fail) => {
    const attempt = (work) =>
      later(() => {
        try {
          if (!failed) work();
        } catch (error) {
          failed = true;
          fail(error);
        }
        return !failed;
      });
    return {
      memory: 'gpu',
      allocate(bytes) {
        if (counts.live === options?.room) throw new Error('out of memory');
        counts.live++;
        return new Uint8Array(bytes);
      },
      free: () => counts.live--,
      write(buffer, bytes) {
        const copy = bytes.slice();
        attempt(() => buffer.set(copy));
      },
      read: (buffer, bytes) => attempt(() => bytes.set(buffer.subarray(0, bytes.length))),
      settled: () => later(() => {}),
    };
  };
  counts.opened++;
  return { memory: 'gpu', attach, close: () => void counts.closed++ };
}
