import { emailsContract as contract } from '@mailwarden/contracts';
import type { Route } from '../../../platform/http/route.ts';
import { route } from '../../../platform/http/route.ts';
import { openUploadedFile } from '../../../platform/http/uploaded-file.ts';
import type { Imports } from './service.ts';

export function importRoutes(imports: Imports): Route[] {
  return [
    route(contract.getImport, ({ input, actor }) => imports.get(actor, input.id)),
    route(contract.import, async ({ actor, request }) =>
      imports.receive(actor, await openUploadedFile(request, contract.import)),
    ),
  ];
}
