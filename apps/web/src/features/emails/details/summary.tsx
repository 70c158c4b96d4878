import { Badge, HStack, Stack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VerdictBadge } from '../../../shared/mail/verdict-badge.tsx';

/** What the message is, at a glance. */
export function Summary({
  email,
  subject,
}: {
  email: EmailDetails;
  subject: string;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack gap="2">
      <HStack>
        <VerdictBadge verdict={email.verdict} size="lg" variant="surface" />
        {email.fraudType && (
          <Badge size="lg" variant="outline" colorPalette={email.verdict}>
            {t(`fraudTypes.${email.fraudType}`)}
          </Badge>
        )}
      </HStack>
      <Text fontSize="xl" fontWeight="semibold" lineHeight="short" overflowWrap="anywhere">
        <bdi>{subject}</bdi>
      </Text>
    </Stack>
  );
}
