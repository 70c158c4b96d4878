import { Text } from '@chakra-ui/react';
import type { SectionPolicies } from '@mailwarden/contracts';
import { type PolicySection, policiesBySection, policySections } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatches } from 'react-router';
import { Loaded } from '../../shared/administration/loaded.tsx';
import { PageColumn } from '../../shared/administration/page-column.tsx';
import { client, trpc } from '../../shared/api/client.ts';
import { ModeNote } from '../../shared/protection/mode-note.tsx';
import { SaveBar } from '../../shared/protection/save-bar.tsx';
import { isComplete } from '../../shared/protection/treatment-input.tsx';
import { useSettingsForm } from '../../shared/protection/use-settings-form.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { hasAutoRemediation } from './auto-remediation.ts';
import { PolicyReview } from './policy-review.tsx';
import { PolicyRow } from './policy-row.tsx';

function PoliciesForm({ saved }: { saved: SectionPolicies }): ReactElement {
  const { section } = saved;
  const { t } = useTranslation();
  const cache = trpc.useUtils().emailProtection.get;
  const { draft, saving, ...form } = useSettingsForm({
    stored: saved,
    toSaved: ({ version, policies }) => ({ version, values: policies }),
    read: () => client.emailProtection.get.query({ section }),
    write: (policies, version) =>
      client.emailProtection.update.mutate({ section, policies, version }),
    remember: (latest) => cache.setData({ section }, latest),
  });
  const proposal = { section, policies: draft.changes };

  return (
    <PageColumn>
      <Panel title={t(`emailProtection.sections.${section}.title`)}>
        <Text color="fg.muted" mb="3">
          {t(`emailProtection.sections.${section}.text`)}
        </Text>
        {policiesBySection[section].map((name) => {
          const policy = draft.values[name];
          const onChange = (next: typeof policy): void => draft.change({ [name]: next });
          return (
            policy && (
              <PolicyRow
                key={name}
                section={section}
                name={name}
                policy={policy}
                onChange={onChange}
              />
            )
          );
        })}
        {hasAutoRemediation(section) && (
          <Text pt="3" borderTopWidth="1px" color="fg.muted" fontSize="xs">
            {t('emailProtection.autoRemediationHint')}
          </Text>
        )}
      </Panel>
      <ModeNote />
      {draft.hasChanges && (
        <SaveBar
          label={t('settingsForm.review')}
          canSave={Object.values(draft.changes).every(isComplete)}
          onSave={form.startReview}
          onDiscard={form.discard}
        />
      )}
      {form.isReviewing && (
        <PolicyReview proposal={proposal} saving={saving} onClose={form.endReview} />
      )}
    </PageColumn>
  );
}

function SectionPage({ section }: { section: PolicySection }): ReactElement {
  const query = trpc.emailProtection.get.useQuery({ section }, { gcTime: 0 });
  return <Loaded query={query}>{(saved) => <PoliciesForm saved={saved} />}</Loaded>;
}

/** The policies page of every section. Each section has a route of the same name. */
export function PoliciesPage(): ReactElement | null {
  const route = useMatches().at(-1)?.id;
  const section = policySections.find((name) => name === route);
  return section ? <SectionPage key={section} section={section} /> : null;
}
