import { randomInt } from 'node:crypto';
import { fstatSync, readlinkSync, statSync } from 'node:fs';
import type { Block, MemoryMapper } from '@hsdk/runtime/topics';
import { C, type Libc, loadLibc } from './libc.ts';
import { PrivatePages } from './private-pages.ts';

/** Where another process has a block. */
export interface BlockSource extends Omit<Block, 'address'> {
  readonly pid: number;
  /** The inode of the PID namespace in which it has that id. */
  readonly namespace: number;
}

const nameOf = (id: number): string => `hsdk-${id}`;

/**
 * Keeps each block in a memfd: a file with no path, which the kernel frees with its last user, and
 * which `/dev/shm` does not limit. Only the same user can open it, through `/proc`.
 *
 * Nothing is ever unmapped, since a saved array may point anywhere. A freed block is replaced by
 * zeros, which take no memory, and its addresses serve the next block of that size.
 */
export class MemfdMapper implements MemoryMapper {
  private readonly namespace = statSync('/proc/self/ns/pid').ino;
  private readonly views = new Map<number, ArrayBuffer>();
  /** By size. */
  private readonly freeAddresses = new Map<number, number[]>();
  private readonly privatePages: PrivatePages;

  constructor(private readonly libc: Libc) {
    this.privatePages = new PrivatePages(libc);
  }

  create(bytes: number): Block | undefined {
    const { libc } = this;
    const id = randomInt(1, 2 ** 48);
    const fd = libc.memfdCreate(nameOf(id), C.MFD_CLOEXEC | C.MFD_ALLOW_SEALING);
    if (fd < 0) return undefined;
    // A file that could shrink could give its readers a bus error.
    const isReady =
      libc.fchmod(fd, 0o600) === 0 &&
      libc.ftruncate(fd, bytes) === 0 &&
      libc.fcntl(fd, C.F_ADD_SEALS, C.F_SEAL_SHRINK) === 0;
    return isReady ? this.map(id, fd, bytes, C.MAP_SHARED) : void libc.close(fd);
  }

  /** Where other processes find one of this one's blocks. */
  sourceOf({ id, fd, bytes }: Block): BlockSource {
    return { pid: process.pid, namespace: this.namespace, fd, id, bytes };
  }

  /** Maps another process's block, copy-on-write unless told otherwise. Undefined if it cannot be reached from here. */
  open({ pid, namespace, fd: theirs, id, bytes }: BlockSource, mode?: 'shared'): Block | undefined {
    const { libc } = this;
    const path = `/proc/${pid}/fd/${theirs}`;
    if (namespace !== this.namespace || !leadsTo(path, id)) return undefined;
    const fd = libc.open(path, (mode ? C.O_RDWR : C.O_RDONLY) | C.O_CLOEXEC | C.O_NONBLOCK);
    if (fd < 0) return undefined;
    const isValid =
      leadsTo(`/proc/self/fd/${fd}`, id) &&
      (Math.max(0, libc.fcntl(fd, C.F_GET_SEALS, 0)) & C.F_SEAL_SHRINK) !== 0 &&
      fstatSync(fd).size >= bytes;
    return isValid
      ? this.map(id, fd, bytes, mode ? C.MAP_SHARED : C.MAP_PRIVATE)
      : void libc.close(fd);
  }

  commit({ fd }: Block, bytes: number): boolean {
    return this.libc.fallocate(fd, 0, 0, bytes) === 0;
  }

  view(address: number, bytes: number): ArrayBuffer {
    let view = this.views.get(address);
    if (view?.byteLength !== bytes) {
      view = this.libc.view(address, bytes);
      this.views.set(address, view);
    }
    return view;
  }

  isModified(block: Block): boolean {
    return this.privatePages.existIn(block);
  }

  /** Undoes this process's writes to another's block. */
  revert(block: Block): void {
    if (this.isModified(block)) this.libc.madvise(block.address, block.bytes, C.MADV_DONTNEED);
  }

  free({ fd, address, bytes }: Block): void {
    this.blank(address, bytes);
    this.libc.close(fd);
  }

  private map(id: number, fd: number, bytes: number, sharing: number): Block | undefined {
    const at = this.freeAddresses.get(bytes)?.pop() ?? 0;
    const flags = sharing | C.MAP_NORESERVE | (at === 0 ? 0 : C.MAP_FIXED);
    const address = this.libc.mmap(at, bytes, C.PROT_READ_WRITE, flags, fd, 0);
    if (address !== -1) return { id, fd, address, bytes };
    if (at !== 0) this.blank(at, bytes);
    return void this.libc.close(fd);
  }

  private blank(address: number, bytes: number): void {
    const flags = C.MAP_PRIVATE | C.MAP_ANONYMOUS | C.MAP_NORESERVE | C.MAP_FIXED;
    if (this.libc.mmap(address, bytes, C.PROT_READ_WRITE, flags, -1, 0) === -1) return;
    const addresses = this.freeAddresses.get(bytes) ?? [];
    addresses.push(address);
    this.freeAddresses.set(bytes, addresses);
  }
}

function leadsTo(path: string, id: number): boolean {
  try {
    return readlinkSync(path) === `/memfd:${nameOf(id)} (deleted)`;
  } catch {
    return false;
  }
}

/** Tries all that sharing relies on, since a sandbox may lack any of it. Throws what is missing. */
function selfTest(mapper: MemfdMapper): void {
  const own = mapper.create(1);
  const copy = own && mapper.commit(own, 1) ? mapper.open(mapper.sourceOf(own)) : undefined;
  try {
    if (copy === undefined) throw new Error('this system does not let a memfd be mapped');
    const wasClean = !mapper.isModified(copy);
    new Uint8Array(mapper.view(copy.address, 1)).fill(1);
    if (!wasClean || !mapper.isModified(copy))
      throw new Error('this system does not show which pages were written');
  } finally {
    for (const block of [own, copy]) if (block) mapper.free(block);
  }
}

let loaded: MemfdMapper | string | undefined;

/** This thread's mapper, or why there can be none. */
export function loadMapper(): MemfdMapper | string {
  if (loaded !== undefined) return loaded;
  try {
    const mapper = new MemfdMapper(loadLibc());
    selfTest(mapper);
    loaded = mapper;
  } catch (error) {
    loaded = (error as Error).message.split('\n')[0];
  }
  return loaded;
}
