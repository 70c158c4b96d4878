import { ApiError } from '@mailwarden/contracts';

export type Admit = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Limits concurrent work, and refuses the excess with a 503: a queue would grow without bound under overload. */
export function createAdmission(limit: number): Admit {
  let running = 0;
  return async (work) => {
    if (running >= limit) throw new ApiError('OVERLOADED', '', { retryAfterSeconds: 1 });
    running++;
    try {
      return await work();
    } finally {
      running--;
    }
  };
}
