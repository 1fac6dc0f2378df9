export default ({ send }) => {
  const counts = { published: 0, ended: 0 };
  return {
    published: () => void counts.published++,
    ended: () => void counts.ended++,
    close: () => send(counts),
  };
};
