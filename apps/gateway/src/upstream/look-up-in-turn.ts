import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';

type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/**
 * Replicas share one name, and the system may list its addresses in the same order every time. This
 * begins the list at another for each connection, and Node tries the rest if that one is gone.
 */
export function lookUpInTurn(
  resolve: Resolve = (hostname) => lookup(hostname, { all: true }),
): LookupFunction {
  let turn = 0;
  return (hostname, _options, done) => {
    resolve(hostname).then(
      (found) => {
        const addresses = found.toSorted((a, b) => a.address.localeCompare(b.address));
        const first = turn++ % addresses.length;
        done(null, [...addresses.slice(first), ...addresses.slice(0, first)]);
      },
      (error) => done(error, []),
    );
  };
}
