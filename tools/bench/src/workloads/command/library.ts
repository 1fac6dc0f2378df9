// The command's pipeline, as a program of its own.
import { compile } from '@hsdk/compile';
import { run } from '@hsdk/runtime';
import chain from './chain.ts';

process.exitCode = await run(compile(chain({ count: Number(process.argv[2]) })));
