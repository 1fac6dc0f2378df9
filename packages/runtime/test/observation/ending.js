/** An observer that sends how the run ended, and takes the time that its options say. */
export default async function open({ options, send, extendDeadline }) {
  const never = () => {
    send('waiting');
    return new Promise(() => {});
  };
  if (options === 'open') await never();
  return {
    async close(end) {
      if (options === 'close') await never();
      send(end);
      for (let step = 0; options === 'slow' && step < 3; step++) {
        await new Promise((resolve) => setTimeout(resolve, 4000));
        extendDeadline();
      }
    },
  };
}
