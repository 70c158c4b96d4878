import { type Download, restPrefix, toHttpCall, workspaceParameter } from '@mailwarden/contracts';
import type { z } from 'zod';
import { toFailure } from './failure.ts';
import { noteSessionFault, shownWorkspace } from './session-rules.ts';

/** A download's URL. Used as a link, it lets the browser stream a file of any size to disk. */
export function downloadUrl<Op extends Download>(
  operation: Op,
  input: z.input<Op['input']>,
): string {
  const workspace = { [workspaceParameter]: shownWorkspace.get() ?? undefined };
  return restPrefix + toHttpCall(operation, { ...input, ...workspace }).path;
}

const revokeAfterMs = 60_000;

/**
 * Downloads a file that fits in memory. Unlike a link, it detects an error and rejects with its
 * body.
 */
export async function downloadFile<Op extends Download>(
  operation: Op,
  input: z.input<Op['input']>,
): Promise<void> {
  const response = await fetch(downloadUrl(operation, input));
  if (!response.ok) {
    const body: unknown = await response.json();
    noteSessionFault(toFailure(body));
    throw body;
  }

  const link = document.createElement('a');
  link.download = filenameIn(response.headers.get('content-disposition') ?? '');
  link.href = URL.createObjectURL(
    new Blob([await response.blob()], { type: 'application/octet-stream' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), revokeAfterMs);
}

function filenameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;"\s]+)$/i.exec(disposition)?.[1];
  return encoded
    ? decodeURIComponent(encoded)
    : (/filename="?([^"]+)/i.exec(disposition)?.[1] ?? '');
}
