import { emailProtectionContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { EmailProtection } from './service.ts';

export function emailProtectionRoutes(protection: EmailProtection): Route[] {
  return [
    route(contract.get, ({ input, actor }) => protection.get(actor, input.section)),
    route(contract.update, ({ input, actor }) => protection.update(actor, input)),
    route(contract.preview, ({ input, actor }) => protection.preview(actor, input)),
    route(contract.getDecision, ({ input, actor }) => protection.getDecision(actor, input.id)),
  ];
}
