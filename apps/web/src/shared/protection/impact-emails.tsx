import { Box, Grid, HStack, Link, Text } from '@chakra-ui/react';
import type { Impact } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { Address } from '../mail/address.tsx';
import { reveal } from '../mail/hostile-text.ts';
import { VerdictBadge } from '../mail/verdict-badge.tsx';
import { emailDetailsPath } from '../navigation/paths.ts';
import { useAccess } from '../session/access.ts';
import { describeTreatment } from './wording.ts';

export const riskColours = {
  threatLetIn: 'fg.error',
  legitKeptOut: 'fg.warning',
  none: 'fg.muted',
};

function EmailLine({ email }: { email: Impact['emails'][number] }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { workspaceId } = useAccess().session;
  return (
    <Grid
      as="li"
      templateColumns={{ base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) auto' }}
      columnGap="4"
      py="1.5"
      borderTopWidth="1px"
    >
      <HStack>
        <VerdictBadge verdict={email.verdict} />
        {/* Open in another tab, since this one holds unsaved changes. */}
        <Link
          href={emailDetailsPath(workspaceId, email.id)}
          target="_blank"
          display="block"
          truncate
        >
          <bdi>{reveal(email.subject) || t('emails.noSubject')}</bdi>
        </Link>
      </HStack>
      <Text
        color={riskColours[email.risk]}
        fontSize="xs"
        alignSelf="center"
        sm={{ textAlign: 'end' }}
      >
        {describeTreatment(t, email.after)}
      </Text>
      <HStack gap="0 0.25rem" color="fg.muted" fontSize="xs" smDown={{ flexWrap: 'wrap' }}>
        <Address value={email.from} /> → <Address value={email.to} />
      </HStack>
      <Box color="fg.muted" fontSize="xs" sm={{ textAlign: 'end' }}>
        <time dateTime={email.receivedAt}>{format.dateTime(email.receivedAt)}</time>
      </Box>
    </Grid>
  );
}

export function ImpactEmails({ emails }: Pick<Impact, 'emails'>): ReactElement {
  const { t } = useTranslation();
  return (
    <ul aria-label={t('impact.emails')}>
      {emails.map((email) => (
        <EmailLine key={email.id} email={email} />
      ))}
    </ul>
  );
}
