import { isCustomerRole, type Member, type Role, roles } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from './choices.tsx';
import { useCanGrant } from './use-can-grant.ts';

interface RoleChoiceProps {
  value: Role;
  onChange(role: Role): void;
  signIn?: Member['signIn'];
}

/** Only the roles that the user may grant. */
export function RoleChoice({ signIn, ...chosen }: RoleChoiceProps): ReactElement {
  const { t } = useTranslation();
  const choices = roles
    .filter(useCanGrant())
    .filter((role) => signIn !== 'provider' || isCustomerRole(role))
    .map((role) => ({
      value: role,
      title: t(`session.roles.${role}`),
      description: t(`users.roleSummaries.${role}`),
    }));
  return <OneOf label={t('users.role')} choices={choices} {...chosen} />;
}
