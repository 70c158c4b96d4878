// Holds two gateways and two services under a steady load for ten minutes, then floods them, and
// reads each process's resident memory all along.
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import type { Api } from '../e2e/support/api.ts';
import { type Cluster, startCluster } from '../e2e/support/cluster.ts';
import { messageAbout } from './mailboxes/office.ts';
import { percentile } from './percentile.ts';
import { residentMiB } from './resident-memory.ts';

const minutes = Number(process.argv[2] ?? 10);
const flood = { connections: 1000, seconds: 20, waves: 9 };
const reads = [
  '/emails?query=figures',
  '/emails/histogram',
  '/remediations',
  '/events',
  '/dashboard',
];

/** Through one gateway: four messages delivered, five imported, ten reads and a remediation. */
async function workOneSecond(
  { dovecot, addresses }: Cluster,
  api: Api,
  tick: number,
): Promise<void> {
  for (let index = 0; index < 4; index++) {
    const address = addresses[(tick + index) % addresses.length] ?? '';
    dovecot.mailbox(address).deliver(messageAbout(`Figures ${tick}`));
  }
  const target = { kind: 'search', query: `subject:="Figures ${tick - 10}"` };
  await Promise.all([
    api.importMessages(Array.from({ length: 5 }, () => messageAbout('Imported'))),
    ...[...reads, ...reads].map((path) => api.call('GET', path)),
    tick >= 10 && api.call('POST', '/remediations', { target, action: 'moveToSpam' }),
  ]);
}

/** Runs `work`, and returns its result with each process's median memory during it. */
async function watch(cluster: Cluster, work: () => Promise<object>): Promise<object> {
  const members = [...cluster.gateways, ...cluster.services].map(({ server }) => ({
    server,
    samples: [] as number[],
  }));
  const sampler = setInterval(async () => {
    for (const { server, samples } of members) samples.push(await residentMiB(server));
  }, 2000);
  const outcome = await work().finally(() => clearInterval(sampler));
  const medians = members.map(({ samples }) => percentile(samples, 50));
  return {
    gatewaysMiB: medians.slice(0, 2).join(),
    servicesMiB: medians.slice(2).join(),
    ...outcome,
  };
}

async function workOneMinute(cluster: Cluster, minute: number): Promise<object> {
  const start = performance.now();
  for (let tick = 60 * minute; tick < 60 * (minute + 1); tick++) {
    const api = cluster.apis[tick % cluster.apis.length] as Api;
    await Promise.all([workOneSecond(cluster, api, tick), sleep(1000)]);
  }
  return { seconds: Math.round((performance.now() - start) / 1000) };
}

async function floodOnce({ gateways, apis }: Cluster): Promise<object> {
  const { statusCodeStats, errors } = await autocannon({
    url: `${gateways[0]?.server.url}/api/v1${reads[0]}`,
    headers: { cookie: apis[0]?.cookie },
    connections: flood.connections,
    duration: flood.seconds,
    timeout: 60,
  });
  return { statuses: JSON.stringify(statusCodeStats), errors };
}

const cluster = await startCluster();
if (!cluster) throw new Error('This benchmark needs PostgreSQL and Dovecot');
try {
  for (let minute = 0; minute < minutes; minute++) {
    console.log(`Minute ${minute + 1}`, await watch(cluster, () => workOneMinute(cluster, minute)));
  }
  const log = await cluster.apis[0]?.call<{ total: number }>('GET', '/emails');
  console.log(`${log?.total} messages were logged`);
  for (let wave = 1; wave <= flood.waves; wave++) {
    console.log(`Flood ${wave}`, await watch(cluster, () => floodOnce(cluster)));
  }
} finally {
  await cluster.stop();
}
