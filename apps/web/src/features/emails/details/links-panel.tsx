import { Stack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import { defang } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { revealAndDefang } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Value } from './value.tsx';

/** A link is shown, copied and searched for in its defanged form, and is never live. */
export function LinksPanel({ links }: Pick<EmailDetails, 'links'>): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('emailDetails.links')}>
      {links.length === 0 ? (
        <Text color="fg.muted">{t('emailDetails.noLinks')}</Text>
      ) : (
        <Stack as="ul" gap="3">
          {links.map(({ url, text }) => (
            <li key={`${url} ${text}`}>
              <Value value={defang(url)} searchKey="url" monospace />
              {text && (
                <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
                  {t('emailDetails.shownAs')} “<bdi>{revealAndDefang(text)}</bdi>”
                </Text>
              )}
            </li>
          ))}
        </Stack>
      )}
    </Panel>
  );
}
