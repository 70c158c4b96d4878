import type { Obstacle } from '../../files/obstacle.ts';
import { obstacleOf } from '../../files/obstacle-error.ts';
import type { AttachedFile, BodyParts } from '../parsed-message.ts';

/** What one envelope holds. Its files may be envelopes in turn. */
export interface Unpacked {
  parts: BodyParts;
  files: AttachedFile[];
  /** Why part of the envelope could not be read. */
  obstacle: Obstacle | null;
}

export function nothingUnpacked(obstacle: Obstacle | null): Unpacked {
  return { parts: { html: '', plain: '' }, files: [], obstacle };
}

/** Runs a reader that keeps its results as it goes, and returns what stopped it, if anything. */
export function obstacleTo(read: () => void): Obstacle | null {
  try {
    read();
    return null;
  } catch (error) {
    return obstacleOf(error);
  }
}
