// Imports a Takeout-like mbox of each size (in MiB) through the built gateway and service, and
// reports time and memory. The baseline sends the same bytes to a server that only gzips them to
// disk.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { makeMbox, makeMessage } from '@mailwarden/testing';
import { signInToApi } from '../e2e/support/api.ts';
import { serve } from '../e2e/support/command.ts';
import { adminEnvironment } from '../e2e/support/site.ts';
import { residentMiB } from './resident-memory.ts';

interface Progress {
  id: string;
  status: string;
  added: number;
}

const mebibyte = 1024 ** 2;
const paragraph = '<p>The figures are attached. <a href="https://docs.example/q3">Report</a></p>\n';

/** One message in ten carries a 750 kB attachment that does not compress. */
function messageNumber(index: number): string {
  const message = makeMessage({ subject: `Report ${index}`, html: paragraph.repeat(100) });
  if (index % 10 !== 0) return message;
  const attachment = randomBytes(750_000).toString('base64').replace(/.{76}/g, '$&\n');
  const [headers] = message.split('Content-Type:');
  return `${headers}Content-Type: application/pdf; name="a.pdf"\nContent-Transfer-Encoding: base64\n\n${attachment}\n`;
}

function* multipartMbox(bytes: number): Generator<string> {
  yield '--edge\r\nContent-Disposition: form-data; name="file"; filename="takeout.mbox"\r\n\r\n';
  for (let index = 0, sent = 0; sent < bytes; index++) {
    const entry = makeMbox([messageNumber(index)]);
    sent += entry.length;
    yield entry;
  }
  yield '\r\n--edge--\r\n';
}

async function upload(url: string, cookie: string, bytes: number): Promise<Progress> {
  const headers = { cookie, 'content-type': 'multipart/form-data; boundary=edge' };
  const call = request(url, { method: 'POST', headers });
  const [[response]] = await Promise.all([
    once(call, 'response'),
    pipeline(multipartMbox(bytes), call),
  ]);
  return (await json(response)) as Progress;
}

const secondsSince = (start: number): number => Math.round((performance.now() - start) / 1000);

async function measureBaseline(folder: string, bytes: number): Promise<number> {
  const sink = createServer({ requestTimeout: 0 }, async (incoming, response) => {
    await pipeline(incoming, createGzip({ level: 1 }), createWriteStream(join(folder, 'sink.gz')));
    response.end('{}');
  }).listen(0, '127.0.0.1');
  await once(sink, 'listening');
  const start = performance.now();
  await upload(`http://127.0.0.1:${(sink.address() as AddressInfo).port}`, '', bytes);
  sink.close();
  return secondsSince(start);
}

async function measureImport(folder: string, bytes: number): Promise<object> {
  const server = await serve(['start', '--data', folder], adminEnvironment);
  const samples: Promise<number>[] = [];
  const sampler = setInterval(() => samples.push(residentMiB(server)), 500);
  try {
    const api = await signInToApi(server.url);
    const start = performance.now();
    let progress = await upload(`${server.url}/api/v1/emails/import`, api.cookie, bytes);
    while (progress.status === 'analysing') {
      await sleep(500);
      progress = await api.call('GET', `/emails/imports/${progress.id}`);
    }
    if (progress.status !== 'done') throw new Error(JSON.stringify(progress));
    return {
      messages: progress.added,
      seconds: secondsSince(start),
      peakMiB: Math.max(...(await Promise.all(samples))),
    };
  } finally {
    clearInterval(sampler);
    await server.stop();
  }
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [512, 2048];
for (const sizeMiB of sizes) {
  const folder = await mkdtemp(join(tmpdir(), 'mailwarden-bench-'));
  try {
    const result = await measureImport(folder, sizeMiB * mebibyte);
    const baselineSeconds = await measureBaseline(folder, sizeMiB * mebibyte);
    console.log({ sizeMiB, ...result, baselineSeconds });
  } finally {
    await rm(folder, { recursive: true });
  }
}
