import { allowBlockListContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import { openUploadedFile } from '../../../platform/http/uploaded-file.ts';
import type { Lists } from './service.ts';

export function allowBlockListRoutes(lists: Lists): Route[] {
  return [
    route(contract.list, ({ input, actor }) => lists.list(actor, input)),
    route(contract.check, ({ input, actor }) => lists.check(actor, input)),
    route(contract.preview, ({ input, actor }) => lists.preview(actor, input)),
    route(contract.create, ({ input, actor }) => lists.create(actor, input)),
    route(contract.update, ({ input, actor }) => lists.update(actor, input)),
    route(contract.remove, ({ input, actor }) => lists.remove(actor, input)),
    route(contract.export, ({ input, actor }) => lists.export(actor, input)),
    route(contract.upload, async ({ actor, request }) =>
      lists.upload(actor, await openUploadedFile(request, contract.upload)),
    ),
  ];
}
