import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';

type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/**
 * Spreads connections over replicas that share a host name. DNS may list their addresses in a fixed
 * order, so each lookup rotates the list. Node tries the next address if the first is unreachable.
 */
export function roundRobinLookup(
  resolve: Resolve = (hostname) => lookup(hostname, { all: true }),
): LookupFunction {
  let lookups = 0;
  return (hostname, _options, done) => {
    resolve(hostname).then(
      (found) => {
        const addresses = found.toSorted((a, b) => a.address.localeCompare(b.address));
        const first = lookups++ % addresses.length;
        done(null, [...addresses.slice(first), ...addresses.slice(0, first)]);
      },
      (error) => done(error, []),
    );
  };
}
