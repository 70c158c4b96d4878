import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

/** The internals of Emscripten's Node file system that are used here. A test pins them. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

function syncPath(path: string): void {
  // Windows cannot open a folder, and commits its entries by itself.
  if (process.platform === 'win32' && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function addFsync({ NODEFS: nodeFs }: { NODEFS: NodeFileSystem }): void {
  nodeFs.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(nodeFs.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

/** PGlite never calls fsync. This adds it before PostgreSQL runs, so recovery is covered too. */
const fsyncExtension: Extension = {
  name: 'fsync',
  setup: async (_, options) => ({
    emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
  }),
};

/**
 * Builds the cluster aside and renames it, so that an interrupted first start leaves no partial
 * one.
 */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(draft, name));
  }
  fs.renameSync(draft, folder);
  syncPath(dirname(folder));
}

/** Opens the database in `folder`, such that a commit is on disk before it is acknowledged. */
export async function openDurablePglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createCluster(folder);
  return PGlite.create(folder, {
    extensions: { fsync: fsyncExtension, pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
    ],
  });
}
