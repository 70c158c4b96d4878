import type { Obstacle } from '../files/obstacle.ts';

export interface ArchiveEntry {
  name: string;
  /** Empty if the entry is encrypted or exceeds the allowance. Its name is still judged. */
  content: Buffer;
}

export interface Archive {
  entries: ArchiveEntry[];
  /** The first thing that kept the archive, or one of its entries, from being read. */
  obstacle: Obstacle | null;
}
