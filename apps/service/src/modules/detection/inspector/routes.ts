import { buffer } from 'node:stream/consumers';
import { ApiError, toolboxContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import { openUploadedFile } from '../../../platform/http/uploaded-file.ts';
import { type Toolbox, tooLarge } from './service.ts';

export function toolboxRoutes(toolbox: Toolbox, maxFileBytes: number): Route[] {
  return [
    route(contract.getLimits, () => ({ maxFileBytes })),

    route(contract.inspect, async ({ actor, request }) => {
      const limited = { ...contract.inspect, maxBytes: maxFileBytes };
      const { filename, chunks } = await openUploadedFile(request, limited);
      const content = await buffer(chunks).catch((error: unknown) => {
        throw ApiError.from(error).code === 'REQUEST_TOO_LARGE' ? tooLarge(maxFileBytes) : error;
      });
      return toolbox.inspectUpload(actor, { filename, content });
    }),

    route(contract.getAnalysis, ({ actor, input }) => toolbox.getAnalysis(actor, input.fileId)),
    route(contract.inspectAttachment, ({ actor, input }) =>
      toolbox.inspectAttachment(actor, input.emailId, input.fileId),
    ),
  ];
}
