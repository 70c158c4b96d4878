import { Box, Text } from '@chakra-ui/react';
import type { MailboxFault } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../shared/mail/hostile-text.ts';

/** A mailbox fault: our description, then the mail system's own message. */
export function Fault({ problem, detail }: MailboxFault): ReactElement {
  const { t } = useTranslation();
  return (
    <Box overflowWrap="anywhere">
      {t(`mailboxProblems.${problem}`)}
      {detail && (
        <Text as="code" display="block" fontFamily="mono" fontSize="xs">
          {reveal(detail)}
        </Text>
      )}
    </Box>
  );
}
