/** A transport whose subscribers are handed the frames of its options, all at once. */
export default (frames) => ({
  async subscribe(_, events) {
    events.linked();
    for (const frame of frames) events.received({ ...frame, redelivered: false, done() {} });
    return { async close() {} };
  },
});
