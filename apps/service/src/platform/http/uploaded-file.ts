import type { MultipartFile } from '@fastify/multipart';
import { ApiError, type Upload } from '@mailwarden/contracts';
import type { FastifyRequest } from 'fastify';

export interface UploadedFile {
  filename: string;
  /** Throws, rather than ending early, when the upload is cut short or passes its limit. */
  chunks: AsyncIterable<Uint8Array>;
}

async function* readWhole(
  { file }: MultipartFile,
  laterFiles: AsyncIterator<MultipartFile>,
): AsyncGenerator<Uint8Array> {
  let isOnlyFile: boolean | undefined;
  try {
    yield* file;
    isOnlyFile = (await laterFiles.next()).done;
  } catch (cause) {
    if (!file.truncated) throw new ApiError('UPLOAD_INTERRUPTED', '', { cause });
  }
  if (file.truncated) throw new ApiError('REQUEST_TOO_LARGE');
  // Ignoring further files would report a success for mail that was never read.
  if (!isOnlyFile) throw new ApiError('ONE_FILE_EXPECTED', 'more than one file');
}

export async function openUploadedFile(
  request: FastifyRequest,
  { maxBytes }: Upload,
): Promise<UploadedFile> {
  const files = request.files({ limits: { fileSize: maxBytes } });
  const first = await files.next().catch(() => undefined);
  if (!first || first.done || first.value.fieldname !== 'file') {
    throw new ApiError('ONE_FILE_EXPECTED');
  }
  return {
    filename: (first.value.filename ?? '').replace(/[\p{Cc}\p{Cs}]/gu, '').slice(0, 255),
    chunks: readWhole(first.value, files),
  };
}
