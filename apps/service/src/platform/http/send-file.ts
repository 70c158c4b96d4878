import { Readable } from 'node:stream';
import type { DownloadedFile } from '@mailwarden/contracts';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';

const longestName = 150;

/** A sender chooses an attachment's name: it must not name a folder or hide its extension. */
function toSafeName(filename: string): string {
  const characters = [...filename.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\:]/gu, '_')];
  return characters.slice(-longestName).join('');
}

/** A failure mid-stream breaks the connection, so that a truncated file never looks complete. */
export function sendFile(reply: FastifyReply, file: DownloadedFile): FastifyReply {
  const name = toSafeName(file.filename);
  const fallback = name.replace(/[^ -~]/gu, '_');
  return reply
    .header('content-type', file.contentType)
    .header('content-disposition', contentDisposition(name, { fallback }))
    .send(
      file.content instanceof Uint8Array
        ? file.content
        : Readable.from(file.content, { objectMode: false }),
    );
}
