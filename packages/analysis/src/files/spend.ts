import type { Allowance } from './allowance.ts';
import { ObstacleError } from './obstacle-error.ts';

export function spendBytes(left: Allowance, bytes: number): void {
  const fits = bytes <= left.bytes;
  left.bytes = Math.max(0, left.bytes - bytes);
  if (!fits) throw new ObstacleError('tooLarge');
}

export function spendFile(left: Allowance): void {
  if (left.files <= 0) throw new ObstacleError('tooManyParts');
  left.files -= 1;
}
