import type { Readable } from 'node:stream';
import { ApiError, type Upload } from '@mailwarden/contracts';
import type { FastifyRequest } from 'fastify';

export interface UploadedFile {
  filename: string;
  /** Throws, rather than ending early, when the upload is cut short or passes its limit. */
  chunks: AsyncIterable<Uint8Array>;
}

async function* readWhole(file: Readable & { truncated: boolean }): AsyncGenerator<Uint8Array> {
  try {
    yield* file;
  } catch (cause) {
    throw new ApiError(file.truncated ? 'REQUEST_TOO_LARGE' : 'UPLOAD_INTERRUPTED', '', { cause });
  }
  if (file.truncated) throw new ApiError('REQUEST_TOO_LARGE');
}

export async function openUploadedFile(
  request: FastifyRequest,
  { maxBytes }: Upload,
): Promise<UploadedFile> {
  const part = await request.file({ limits: { fileSize: maxBytes } }).catch(() => undefined);
  if (part?.fieldname !== 'file') throw new ApiError('FILE_MISSING');
  return {
    filename: (part.filename ?? '').replace(/[\p{Cc}\p{Cs}]/gu, '').slice(0, 255),
    chunks: readWhole(part.file),
  };
}
