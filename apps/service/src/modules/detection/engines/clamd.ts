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

/** Streams a whole message to clamd, which takes it apart itself. */
export async function scanWithClamd(
  url: string,
  source: Uint8Array,
  signal: AbortSignal,
): Promise<EngineReport[]> {
  const { protocol, hostname, port, pathname } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, '');
  const socket = connect(
    protocol === 'unix:' ? { path: pathname, signal } : { host, port: Number(port), signal },
  );
  await once(socket, 'connect');
  socket.write(Buffer.concat([Buffer.from('zINSTREAM\0'), lengthPrefix(source.length)]));
  socket.write(source);
  socket.write(lengthPrefix(0));
  try {
    return toReports((await text(socket)).replace(/\0.*/s, ''));
  } catch (error) {
    // Past its size limit clamd closes the socket while we still write, and its reply is lost.
    if (['EPIPE', 'ECONNRESET'].includes(errorCodeOf(error) ?? '')) return [incomplete];
    throw error;
  } finally {
    socket.destroy();
  }
}
