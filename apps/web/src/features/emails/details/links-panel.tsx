import { chakra, Stack, Text } from '@chakra-ui/react';
import { destinationOf, type EmailDetails, type EmailLink } from '@mailwarden/contracts';
import { defang } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { revealAndDefang } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Value } from './value.tsx';

function withoutTrailingSlash(url: string): string {
  return url.replace(/\/$/, '');
}

function LinkItem({ link }: { link: EmailLink }): ReactElement {
  const { t } = useTranslation();
  const { url, text } = link;
  const destination = destinationOf(link);
  const isWrittenOtherwise = withoutTrailingSlash(url) !== withoutTrailingSlash(destination);
  return (
    <li>
      <Value value={defang(destination)} searchKey="url" monospace />
      {isWrittenOtherwise && (
        <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
          {t('emailDetails.writtenAs')}{' '}
          <chakra.bdi fontFamily="mono" wordBreak="break-all">
            {revealAndDefang(defang(url))}
          </chakra.bdi>
        </Text>
      )}
      {text && (
        <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
          {t('emailDetails.shownAs')} “<bdi>{revealAndDefang(text)}</bdi>”
        </Text>
      )}
    </li>
  );
}

/** A link is shown, copied and searched for in its defanged form, and is never live. */
export function LinksPanel({ links }: Pick<EmailDetails, 'links'>): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('emailDetails.links')}>
      {links.length === 0 ? (
        <Text color="fg.muted">{t('emailDetails.noLinks')}</Text>
      ) : (
        <Stack as="ul" gap="3">
          {links.map((link) => (
            <LinkItem key={`${destinationOf(link)} ${link.text}`} link={link} />
          ))}
        </Stack>
      )}
    </Panel>
  );
}
