import type { Obstacle } from '../files/obstacle.ts';

export interface ArchiveEntry {
  name: string;
  /** Empty behind a password or past the allowance. The name tells much by itself. */
  content: Buffer;
}

export interface Archive {
  entries: ArchiveEntry[];
  /** The first thing that kept the archive, or one of its entries, from being read. */
  obstacle: Obstacle | null;
}
