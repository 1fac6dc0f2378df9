import { t } from '@hsdk/graph';

/** How many boxes UltraFace RFB-320 proposes for every image. */
export const PROPOSALS = 4420;

/** What the model wants done to a frame. */
export const preprocessing = { width: 320, height: 240, mean: 127, std: 128 } as const;

/** The model's input, under its name there. */
export const inputs = { input: t.tensor({ dtype: 'f32', shape: [1, 3, 240, 320] }) };

/** Per proposal: the scores of background and face, and the box as fractions of the image. */
export const outputs = {
  scores: t.tensor({ dtype: 'f32', shape: [1, PROPOSALS, 2] }),
  boxes: t.tensor({ dtype: 'f32', shape: [1, PROPOSALS, 4] }),
};
