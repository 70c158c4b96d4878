import { urlProtectionContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { UrlProtectionService } from './service.ts';

export function urlProtectionRoutes(protection: UrlProtectionService): Route[] {
  return [
    route(contract.get, ({ actor }) => protection.get(actor)),
    route(contract.update, ({ input, actor }) => protection.update(actor, input)),
    route(contract.rotateKey, ({ actor }) => protection.rotateKey(actor)),
    route(contract.restoreLinks, ({ actor }) => protection.restoreLinks(actor)),
  ];
}
