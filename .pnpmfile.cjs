// pnpm calls this for each package that it packs or publishes.
module.exports = {
  hooks: {
    async beforePacking(manifest, folder) {
      const { beforePacking } = await import('./tools/packaging/src/before-packing.js');
      return beforePacking(manifest, folder);
    },
  },
};
