import { allowBlockListRoutes } from '../features/allow-block-list/routes.ts';
import { createLists } from '../features/allow-block-list/service.ts';
import { emailProtectionRoutes } from '../features/email-protection/routes.ts';
import { createEmailProtection } from '../features/email-protection/service.ts';
import { generalSettingsRoutes } from '../features/general-settings/routes.ts';
import { createGeneralSettings } from '../features/general-settings/service.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** The lists, policies and settings that decide what is done with a message. */
export function composeProtection({ db }: Parts): Route[] {
  return [
    ...allowBlockListRoutes(createLists({ db })),
    ...emailProtectionRoutes(createEmailProtection({ db })),
    ...generalSettingsRoutes(createGeneralSettings({ db })),
  ];
}
