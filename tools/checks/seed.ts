import fc from 'fast-check';

// Property tests repeat exactly; HSDK_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.HSDK_SEED ?? 1) });
