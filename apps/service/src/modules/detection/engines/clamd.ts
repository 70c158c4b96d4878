import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import type { EngineReport } from '@mailwarden/analysis';
import { errorCodeOf } from '@mailwarden/server';

const incomplete: EngineReport = { kind: 'incomplete', engine: 'ClamAV' };

function toReports(answer: string): EngineReport[] {
  if (answer === 'stream: OK') return [];
  if (answer.includes('size limit exceeded')) return [incomplete];
  const name = /^stream: (.+) FOUND$/.exec(answer)?.[1];
  if (!name) throw new Error(`clamd answered "${answer.slice(0, 200)}"`);
  // These signatures only mean that ClamAV could not finish the scan.
  return /^Heuristics\.(?:Limits|Encrypted)\./.test(name)
    ? [incomplete]
    : [{ kind: 'signature', name }];
}

function lengthPrefix(length: number): Buffer {
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(length);
  return prefix;
}

async function ask(url: string, parts: Uint8Array[], signal: AbortSignal): Promise<string> {
  const { protocol, hostname, port, pathname } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, '');
  const socket = connect(
    protocol === 'unix:' ? { path: pathname, signal } : { host, port: Number(port), signal },
  );
  try {
    await once(socket, 'connect');
    for (const part of parts) socket.write(part);
    return (await text(socket)).replace(/\0.*/s, '');
  } finally {
    socket.destroy();
  }
}

/** No sensible `StreamMaxLength` is below this. */
const leastSizeLimit = 256 * 1024;

/** Streams a whole message to clamd, which takes it apart itself. */
export async function scanWithClamd(
  url: string,
  source: Uint8Array,
  signal: AbortSignal,
): Promise<EngineReport[]> {
  const command = Buffer.concat([Buffer.from('zINSTREAM\0'), lengthPrefix(source.length)]);
  try {
    return toReports(await ask(url, [command, source, lengthPrefix(0)], signal));
  } catch (error) {
    // Past its size limit clamd hangs up while we still write. So does a clamd that has died.
    const mayBeTooLarge =
      source.length > leastSizeLimit && ['EPIPE', 'ECONNRESET'].includes(errorCodeOf(error) ?? '');
    if (mayBeTooLarge && (await ask(url, [Buffer.from('zPING\0')], signal)) === 'PONG')
      return [incomplete];
    throw error;
  }
}
