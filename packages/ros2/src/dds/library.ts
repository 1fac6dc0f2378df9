import { createRequire } from 'node:module';
import { RuntimeError } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';

/** An address in native memory. */
export type Pointer = bigint;
/** Cyclone's handle of a participant, topic, reader or writer. It serves on every thread. */
export type Entity = number;

type Koffi = typeof import('koffi');
type Library = ReturnType<Koffi['load']>;
type Native = ReturnType<Library['func']>;

/** From Cyclone DDS 0.10's headers, with every pointer untyped and every enum an `int`. */
const ddsFunctions = {
  dds_create_domain: 'int (uint32_t, str)',
  dds_create_participant: 'int (uint32_t, void *, void *)',
  dds_create_topic: 'int (int, void *, str, void *, void *)',
  dds_create_reader: 'int (int, int, void *, void *)',
  dds_create_writer: 'int (int, int, void *, void *)',
  dds_delete: 'int (int)',
  dds_get_guid: 'int (int, void *)',
  dds_get_matched_subscriptions: 'int (int, void *, size_t)',
  dds_strretcode: 'str (int)',
  dds_free: 'void (void *)',
  dds_create_listener: 'void * (void *)',
  dds_delete_listener: 'void (void *)',
  dds_lset_data_available: 'void (void *, void *)',
  dds_create_qos: 'void * ()',
  dds_delete_qos: 'void (void *)',
  dds_qset_userdata: 'void (void *, str, size_t)',
  dds_qset_partition1: 'void (void *, str)',
  dds_qset_reliability: 'void (void *, int, int64_t)',
  dds_qset_durability: 'void (void *, int)',
  dds_qset_durability_service: 'void (void *, int64_t, int, int, int, int, int)',
  dds_qset_history: 'void (void *, int, int)',
  dds_qset_deadline: 'void (void *, int64_t)',
  dds_qset_lifespan: 'void (void *, int64_t)',
  dds_qset_liveliness: 'void (void *, int, int64_t)',
  dds_qset_writer_data_lifecycle: 'void (void *, bool)',
  dds_qget_userdata: 'bool (void *, void *, void *)',
  dds_qget_reliability: 'bool (void *, void *, void *)',
  dds_qget_durability: 'bool (void *, void *)',
  dds_qget_deadline: 'bool (void *, void *)',
  dds_qget_liveliness: 'bool (void *, void *, void *)',
  dds_qget_ownership: 'bool (void *, void *)',
  dds_take: 'int (int, void *, void *, size_t, uint32_t)',
  dds_return_loan: 'int (int, void *, int)',
  dds_takecdr: 'int (int, void *, uint32_t, void *, uint32_t)',
  dds_write: 'int (int, void *)',
  dds_writecdr: 'int (int, void *)',
  ddsi_serdata_from_ser_iov: 'void * (void *, int, size_t, void *, size_t)',
  ddsi_serdata_size: 'uint32_t (void *)',
  ddsi_serdata_to_ser: 'void (void *, size_t, size_t, void *)',
  ddsi_serdata_unref: 'void (void *)',
};

const libcFunctions = {
  pipe2: 'int (void *, int)',
  fdopen: 'void * (int, str)',
  setbuf: 'void (void *, void *)',
  fclose: 'int (void *)',
};

/** The native functions, by their C names. */
export type Dds = Record<keyof typeof ddsFunctions | keyof typeof libcFunctions, Native> & {
  readonly koffi: Koffi;
  /** The address of libc's `fputc`. */
  readonly fputc: unknown;
};

const RTLD_LAZY_NODELETE = 0x1001;
const INSTALL =
  'install it with: sudo apt-get install libddsc0debian (Debian 12 and later, Ubuntu 24.04), or source a ROS install that has rmw_cyclonedds_cpp, or name its file in HSDK_CYCLONEDDS';

function missing(message: string, cause?: unknown): RuntimeError {
  return new RuntimeError('NotFound', message, { token: tokens.ROS_LIBRARY_MISSING, cause });
}

function bind(library: Library, functions: Record<string, string>): Record<string, Native> {
  const entries = Object.entries(functions);
  return Object.fromEntries(
    entries.map(([name, type]) => [name, library.func(type.replace('(', `${name}(`))]),
  );
}

/** The library has no call that gives its version. Only 0.10 has both of these, and the layouts used here. */
function checkVersion(library: Library, file: string): void {
  try {
    library.symbol('dds_create_topic_descriptor');
    library.symbol('ddsi_sertopic_init');
  } catch (cause) {
    throw missing(
      `${file} is not Cyclone DDS 0.10, the only version that is supported; ${INSTALL}`,
      cause,
    );
  }
}

function open(): Dds {
  if (process.platform !== 'linux' || !process.arch.endsWith('64')) {
    throw missing('live ROS topics need 64-bit Linux; bags can be played anywhere');
  }
  const koffi: Koffi = createRequire(import.meta.url)('koffi');
  const libc = koffi.load(null);
  const dlopen = libc.func('void *dlopen(str, int)');
  const named = process.env.HSDK_CYCLONEDDS;
  const files = named ? [named] : ['libddsc.so.0debian', 'libddsc.so.0'];
  // Its threads outlive the worker that loaded it, so it must never be unloaded.
  const file = files.find((it) => dlopen(it, RTLD_LAZY_NODELETE));
  if (file === undefined) {
    throw missing(`Cyclone DDS (${files.join(' or ')}) could not be loaded; ${INSTALL}`);
  }
  const library = koffi.load(file);
  checkVersion(library, file);
  const functions = { ...bind(library, ddsFunctions), ...bind(libc, libcFunctions) };
  return { ...functions, koffi, fputc: libc.symbol('fputc') } as Dds;
}

let loaded: Dds | undefined;

/** Loads Cyclone DDS at its first use, so that a graph compiles and replays without it. */
export function dds(): Dds {
  loaded ??= open();
  return loaded;
}

/** Makes a call that may wait, on a thread of Node's pool. */
export function offThread(native: Native, ...args: unknown[]): Promise<number> {
  return new Promise((resolve, reject) => {
    native.async(...args, (error: unknown, code: number) =>
      error ? reject(error) : resolve(code),
    );
  });
}

/** Passes a call's result through, or throws if it is an error code. */
export function checked(code: number, what: string): number {
  if (code >= 0) return code;
  const message = `Cyclone DDS could not ${what}: ${dds().dds_strretcode(code)}`;
  throw new RuntimeError('Failure', message, { token: tokens.ROS_DDS_FAILED });
}

/** An entity's GUID. */
export function guidOf(entity: Entity): Uint8Array {
  const guid = new Uint8Array(16);
  checked(dds().dds_get_guid(entity, guid), 'give a GUID');
  return guid;
}
