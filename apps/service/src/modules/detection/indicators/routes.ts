import { indicatorsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import { openUploadedFile } from '../../../platform/http/uploaded-file.ts';
import type { Indicators } from './service.ts';

export function indicatorsRoutes(indicators: Indicators): Route[] {
  return [
    route(contract.list, ({ input, actor }) => indicators.list(actor, input)),
    route(contract.add, ({ input, actor }) => indicators.add(actor, input)),
    route(contract.import, async ({ actor, request }) =>
      indicators.import(actor, await openUploadedFile(request, contract.import)),
    ),
    route(contract.remove, ({ input, actor }) => indicators.remove(actor, input.id)),
    route(contract.removeList, ({ input, actor }) => indicators.removeList(actor, input.listName)),
  ];
}
