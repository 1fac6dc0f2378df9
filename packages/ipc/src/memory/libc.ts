import { createRequire } from 'node:module';

/** Linux's constants, which are the same on x64 and arm64. */
export const C = {
  O_RDONLY: 0,
  O_RDWR: 2,
  O_CLOEXEC: 0o2000000,
  O_NONBLOCK: 0o4000,
  MFD_CLOEXEC: 1,
  MFD_ALLOW_SEALING: 2,
  F_ADD_SEALS: 1033,
  F_GET_SEALS: 1034,
  F_SEAL_SHRINK: 2,
  PROT_READ_WRITE: 3,
  MAP_SHARED: 1,
  MAP_PRIVATE: 2,
  MAP_FIXED: 0x10,
  MAP_ANONYMOUS: 0x20,
  MAP_NORESERVE: 0x4000,
  MADV_DONTNEED: 4,
  RUSAGE_SELF: 0,
} as const;

/**
 * The system calls behind shared memory. Each gives -1 if it fails. Files are opened here and not by
 * `node:fs`, which would close them when the worker that opened them ends.
 */
export interface Libc {
  memfdCreate(name: string, flags: number): number;
  open(path: string, flags: number): number;
  close(fd: number): number;
  fchmod(fd: number, mode: number): number;
  ftruncate(fd: number, bytes: number): number;
  fallocate(fd: number, mode: number, offset: number, bytes: number): number;
  fcntl(fd: number, command: number, argument: number): number;
  mmap(at: number, bytes: number, access: number, flags: number, fd: number, offset: 0): number;
  madvise(at: number, bytes: number, advice: number): number;
  getrusage(who: number, into: Uint32Array): number;
  getpagesize(): number;
  view(at: number, bytes: number): ArrayBuffer;
}

/** Loads koffi, which only a topic of tensors needs. Throws if that cannot be done here. */
export function loadLibc(): Libc {
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch))
    throw new Error('it needs Linux on x64 or arm64');
  const koffi: typeof import('koffi') = createRequire(import.meta.url)('koffi');
  const libc = koffi.load(null);
  const fcntl = libc.func('int fcntl(int, int, ...)');
  const open = libc.func('int open(const char *, int, ...)');
  return {
    memfdCreate: libc.func('int memfd_create(const char *, unsigned int)'),
    open: (path, flags) => open(path, flags, 'int', 0),
    close: libc.func('int close(int)'),
    fchmod: libc.func('int fchmod(int, unsigned int)'),
    ftruncate: libc.func('int ftruncate(int, int64_t)'),
    fallocate: libc.func('int fallocate(int, int, int64_t, int64_t)'),
    fcntl: (fd, command, argument) => fcntl(fd, command, 'int', argument),
    mmap: libc.func('intptr_t mmap(intptr_t, size_t, int, int, int, int64_t)'),
    madvise: libc.func('int madvise(intptr_t, size_t, int)'),
    getrusage: libc.func('int getrusage(int, void *)'),
    getpagesize: libc.func('int getpagesize()'),
    view: (at, bytes) => koffi.view(BigInt(at), bytes),
  };
}
