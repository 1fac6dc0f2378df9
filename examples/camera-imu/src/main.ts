import { cameraImuCommand } from './command.ts';

// `npm start` runs in the repository's root, and says in INIT_CWD where it was typed.
await cameraImuCommand(process.env.INIT_CWD).parseAsync();
