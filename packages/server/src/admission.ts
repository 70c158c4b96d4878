import { ApiError } from '@mailwarden/contracts';

export type Admit = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs so many at once, and refuses the rest: a queue would only turn overload into memory. */
export function createAdmission(most: number): Admit {
  let running = 0;
  return async (work) => {
    if (running >= most) throw new ApiError('OVERLOADED', '', { retryAfterSeconds: 1 });
    running++;
    try {
      return await work();
    } finally {
      running--;
    }
  };
}
