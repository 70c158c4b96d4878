import type { Obstacle } from './obstacle.ts';

/** Thrown by a reader that knows why it cannot go on. */
export class ObstacleError extends Error {
  override readonly name = 'ObstacleError';
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(obstacle);
    this.obstacle = obstacle;
  }
}

/**
 * The obstacle for a reader's error. An error without a stated cause means that the file is
 * damaged.
 */
export function obstacleOf(error: unknown): Obstacle {
  return error instanceof ObstacleError ? error.obstacle : 'damaged';
}
