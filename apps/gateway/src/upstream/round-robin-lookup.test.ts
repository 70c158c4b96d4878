import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { roundRobinLookup } from './round-robin-lookup.ts';

// Only Linux has more than one loopback address by default.
test.runIf(process.platform === 'linux')(
  'connections rotate over the replicas, and skip one that is down',
  async () => {
    const addresses = ['127.0.0.2', '127.0.0.3'];
    const replicas = [];
    let port = 0;
    for (const address of addresses) {
      const replica = createServer((socket) => socket.end(address)).listen(port, address);
      await once(replica, 'listening');
      onTestFinished(() => void replica.close());
      port = replica.address().port;
      replicas.push(replica);
    }
    const lookup = roundRobinLookup(async () =>
      addresses.map((address) => ({ address, family: 4 })),
    );
    const patient = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 60_000 };
    const reach = () => text(connect({ host: 'service', port, lookup, ...patient }));

    expect([await reach(), await reach()]).toEqual(addresses);
    await once(replicas[0].close(), 'close');
    expect([await reach(), await reach()]).toEqual([addresses[1], addresses[1]]);
  },
);
