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

/** A reader that fails for no stated cause has met bytes that its format does not allow. */
export function obstacleOf(error: unknown): Obstacle {
  return error instanceof ObstacleError ? error.obstacle : 'damaged';
}
