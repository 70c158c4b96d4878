import type { Allowance } from '../../files/allowance.ts';
import { ObstacleError } from '../../files/obstacle-error.ts';
import { spendBytes } from '../../files/spend.ts';
import { limits } from '../limits.ts';
import { untilNul } from './binary.ts';

// [MS-CFB]. Read here because the libraries follow a crafted sector chain without end, into memory
// that a worker's heap limit does not count.

/** A folder of a compound file. Names are in lower case, since Office ignores their case. */
export interface Storage {
  name: string;
  storages: Map<string, Storage>;
  /** The streams by name. Each function throws if its stream is damaged. */
  streams: Map<string, () => Buffer>;
}

/** Sectors, and the table that links each to the next. */
interface Area {
  data: Buffer;
  table: Buffer;
  sectorSize: number;
}

const lastSector = 0xfffffffa;
const miniCutoff = 4096;
const entrySize = 128;
const entryTypes = { storage: 1, stream: 2 };

function sectorAt({ data, sectorSize }: Omit<Area, 'table'>, index: number): Buffer {
  if (index * sectorSize >= data.length) throw new Error('A sector lies outside the file');
  return data.subarray(index * sectorSize, (index + 1) * sectorSize);
}

/** Reads a sector chain up to `size`, or else to its end. */
function readChain(area: Area, start: number, left: Allowance, size?: number): Buffer {
  const wanted = size === undefined ? Number.POSITIVE_INFINITY : size / area.sectorSize;
  const sectors: Buffer[] = [];
  for (let at = start; at <= lastSector && sectors.length < wanted; ) {
    if (sectors.length * area.sectorSize > area.data.length) throw new Error('A chain loops');
    spendBytes(left, area.sectorSize);
    sectors.push(sectorAt(area, at));
    at = area.table.readUInt32LE(at * 4);
  }
  const content = Buffer.concat(sectors);
  if (content.length < (size ?? 0)) throw new Error('A stream is cut short');
  return content.subarray(0, size);
}

function readMainArea(file: Buffer): Area {
  const shift = file.readUInt16LE(30);
  if (shift !== 9 && shift !== 12) throw new Error('The sector size is not valid');
  const sectorSize = 2 ** shift;
  const sectors = { data: file.subarray(sectorSize), sectorSize };
  const needed = Math.ceil(file.length / sectorSize / (sectorSize / 4));

  const places: number[] = [];
  let list = file.subarray(76, 512);
  for (
    let next = file.readUInt32LE(68);
    ;
    next = sectorAt(sectors, next).readUInt32LE(list.length)
  ) {
    for (let at = 0; at < list.length; at += 4) places.push(list.readUInt32LE(at));
    if (next > lastSector || places.length >= needed) break;
    list = sectorAt(sectors, next).subarray(0, sectorSize - 4);
  }
  const used = places.slice(0, needed).filter((place) => place <= lastSector);
  return { ...sectors, table: Buffer.concat(used.map((place) => sectorAt(sectors, place))) };
}

const newStorage = (name: string): Storage => ({ name, storages: new Map(), streams: new Map() });

/** Entries form a tree of siblings and children, in which each is taken at most once. */
function buildTree(directory: Buffer, open: (entry: Buffer) => Buffer): Storage {
  const root = newStorage('');
  const seen = new Set([0]);
  const queue: [index: number, parent: Storage][] = [[directory.readUInt32LE(76), root]];
  for (const [index, parent] of queue) {
    if (index > lastSector || seen.has(index)) continue;
    if (seen.add(index).size > limits.parts) throw new ObstacleError('tooManyParts');
    const entry = directory.subarray(index * entrySize, (index + 1) * entrySize);
    const name = untilNul(entry.toString('utf16le', 0, 64));
    queue.push([entry.readUInt32LE(68), parent], [entry.readUInt32LE(72), parent]);

    if (entry[66] === entryTypes.stream) parent.streams.set(name.toLowerCase(), () => open(entry));
    if (entry[66] === entryTypes.storage) {
      const storage = newStorage(name);
      parent.storages.set(name.toLowerCase(), storage);
      queue.push([entry.readUInt32LE(76), storage]);
    }
  }
  return root;
}

export function openCompoundFile(file: Buffer, left: Allowance): Storage {
  const main = readMainArea(file);
  const directory = readChain(main, file.readUInt32LE(48), left);
  let mini: Area | undefined;
  const openMini = (): Area => ({
    data: readChain(main, directory.readUInt32LE(116), left),
    table: readChain(main, file.readUInt32LE(60), left),
    sectorSize: 64,
  });

  return buildTree(directory, (entry) => {
    const [start, size] = [entry.readUInt32LE(116), entry.readUInt32LE(120)];
    if (size >= miniCutoff) return readChain(main, start, left, size);
    mini ??= openMini();
    return readChain(mini, start, left, size);
  });
}

export function readStream(storage: Storage, name: string): Buffer {
  const read = storage.streams.get(name.toLowerCase());
  if (!read) throw new Error('A stream is missing');
  return read();
}

/** The storage and all those under it, except under one that `isLeaf` names. */
export function storagesWithin(root: Storage, isLeaf: (storage: Storage) => boolean): Storage[] {
  const all = [root];
  for (const storage of all) {
    if (storage === root || !isLeaf(storage)) all.push(...storage.storages.values());
  }
  return all;
}
