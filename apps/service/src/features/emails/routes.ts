import { emailsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import { openUploadedFile } from '../../platform/http/uploaded-file.ts';
import type { Imports } from './import/service.ts';
import type { Emails } from './service.ts';

export function emailsRoutes(emails: Emails, imports: Imports): Route[] {
  return [
    route(contract.list, ({ input, actor }) => emails.list(actor, input)),
    route(contract.get, ({ input, actor }) => emails.get(actor, input.id)),
    route(contract.getImport, ({ input, actor }) => imports.get(actor, input.id)),
    route(contract.import, async ({ actor, request }) =>
      imports.receive(actor, await openUploadedFile(request, contract.import)),
    ),
  ];
}
