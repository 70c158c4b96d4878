import { queryClient } from './client.ts';
import { type Failure, toFailure } from './failure.ts';

const intervalMs = 5000;

/** The errors that end when a server is back, with nothing for the user to change. */
const outages: Failure['code'][] = [
  'NETWORK',
  'UPSTREAM_UNAVAILABLE',
  'DATABASE_UNAVAILABLE',
  'OVERLOADED',
];

/** Retries the queries on the page that failed because of an outage. */
export function startRecovery(): void {
  setInterval(() => {
    void queryClient.refetchQueries({
      type: 'active',
      fetchStatus: 'idle',
      predicate: ({ state }) =>
        state.status === 'error' && outages.includes(toFailure(state.error).code),
    });
  }, intervalMs);
}
