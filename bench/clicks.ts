// Follows a clean rewritten link through the built gateway, one click after another, with 50,000
// indicators on record. The baseline is /readyz, which takes the same way to the same database.
import { messageAbout, type Office, until, withOffice } from './mailboxes/office.ts';
import { percentile } from './percentile.ts';

const address = 'ana@company.example';
const clicks = 2000;
const indicators = { batches: 100, perBatch: 500 };

async function receiveLink({ call, connect, dovecot }: Office): Promise<string> {
  await call('PATCH', '/settings/general', { version: 0, mode: 'protection' });
  await call('PATCH', '/settings/url-protection', {
    version: 0,
    isRewriting: true,
    scope: 'external',
  });
  await connect([address], 0);
  const mailbox = dovecot.mailbox(address);
  mailbox.deliver(messageAbout('Figures'), { arrivedAt: new Date(Date.now() + 1000) });
  const findPath = (): string | undefined =>
    /\/l\/[\w-]+/.exec(
      mailbox
        .inspect()
        .map(({ source }) => source)
        .join(),
    )?.[0];
  await until(async () => findPath() !== undefined, 100);
  return findPath() ?? '';
}

async function measure(url: string, status: number): Promise<object> {
  const samples: number[] = [];
  for (let run = -clicks / 10; run < clicks; run++) {
    const start = performance.now();
    const response = await fetch(url, { redirect: 'manual' });
    await response.arrayBuffer();
    if (response.status !== status) throw new Error(`${url} answered ${response.status}`);
    if (run >= 0) samples.push(performance.now() - start);
  }
  return { median: percentile(samples, 50), p95: percentile(samples, 95) };
}

await withOffice(
  async (office) => {
    for (let batch = 0; batch < indicators.batches; batch++) {
      const entries = Array.from(
        { length: indicators.perBatch },
        (_, index) => `bad-${batch}-${index}.example`,
      );
      await office.call('POST', '/indicators', { entries });
    }
    const path = await receiveLink(office);
    console.log({
      clickMs: await measure(office.url + path, 302),
      baselineMs: await measure(`${office.url}/readyz`, 200),
    });
  },
  { PUBLIC_URL: 'https://console.example', CLICKS_PER_MINUTE: '1000000' },
);
