import { remediationsContract as contract, type RemediationRow } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Explorer } from '../../platform/logs/explorer.ts';
import { logRoutes } from '../../platform/logs/routes.ts';
import type { Remediations } from './service.ts';

const toInbox = { action: 'moveToInbox', destination: null, confirmHardDelete: false } as const;

export function remediationsRoutes(
  log: Explorer<RemediationRow>,
  remediations: Remediations,
): Route[] {
  return [
    ...logRoutes(contract, log),

    route(contract.get, ({ input, actor }) => remediations.get(actor, input.id)),
    route(contract.listResults, ({ input, actor }) => remediations.listResults(actor, input)),
    route(contract.listForEmail, ({ input, actor }) => remediations.listForEmail(actor, input)),

    route(contract.preview, ({ input, actor }) => remediations.preview(actor, input)),
    route(contract.create, ({ input, actor }) => remediations.start(actor, input)),
    route(contract.restore, ({ input, actor }) =>
      remediations.start(actor, { ...input, ...toInbox }),
    ),
    route(contract.retry, ({ input, actor }) => remediations.retry(actor, input.id)),
    route(contract.undo, ({ input, actor }) => remediations.undo(actor, input)),
    route(contract.approve, ({ input, actor }) => remediations.decide(actor, input.id, 'approved')),
    route(contract.dismiss, ({ input, actor }) =>
      remediations.decide(actor, input.id, 'dismissed'),
    ),
  ];
}
