import { roles as allRoles } from '@mailwarden/contracts';
import type { Access } from '@mailwarden/contracts/openapi';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '../../../shared/ui/facts.tsx';
import { InlineCode } from '../prose.tsx';
import type { Endpoint } from './document.ts';
import { Values } from './field-list.tsx';

function describeRoles(t: TFunction, { roles }: Access): string {
  if (roles === 'anyone') return t('apiReference.noSession');
  if (roles === 'signedIn' || roles.length === allRoles.length) return t('apiReference.everyRole');
  return roles.map((role) => t(`session.roles.${role}`)).join(' · ');
}

function describeCredentials(t: TFunction, { roles, isPersonal, writes }: Access): string | null {
  if (roles === 'anyone') return null;
  if (isPersonal) return t('apiReference.personOnly');
  return t(writes ? 'apiReference.writes' : 'apiReference.reads');
}

function clientCall({ operationId, 'x-kind': kind }: Endpoint): string | null {
  if (kind === 'query') return `client.${operationId}.query(…)`;
  if (kind === 'mutation') return `client.${operationId}.mutate(…)`;
  return kind ? `client.${kind}('${operationId}', …)` : null;
}

export function AccessFacts({ endpoint }: { endpoint: Endpoint }): ReactElement {
  const { t } = useTranslation();
  const { 'x-access': access, 'x-search-keys': keys } = endpoint;
  const call = access.isPersonal ? null : clientCall(endpoint);
  return (
    <Facts>
      <Fact label={t('apiReference.name')}>
        <InlineCode>{endpoint.operationId}</InlineCode>
      </Fact>
      <Fact label={t('apiReference.roles')}>{describeRoles(t, access)}</Fact>
      <Fact label={t('pages.developersCredentials')}>{describeCredentials(t, access)}</Fact>
      <Fact label={t('apiReference.flags')}>
        {access.flags && <Values values={access.flags} />}
      </Fact>
      <Fact label={t('apiReference.addOn')}>
        {access.addOn && <Values values={[access.addOn]} />}
      </Fact>
      <Fact label={t('apiReference.searchKeys')}>{keys && <Values values={keys} />}</Fact>
      <Fact label={t('apiReference.client')}>{call && <InlineCode>{call}</InlineCode>}</Fact>
    </Facts>
  );
}
