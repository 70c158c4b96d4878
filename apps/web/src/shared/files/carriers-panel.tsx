import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Loaded } from '../administration/loaded.tsx';
import { trpc } from '../api/client.ts';
import { useFormat } from '../i18n/format.ts';
import { Address } from '../mail/address.tsx';
import { reveal } from '../mail/hostile-text.ts';
import { VerdictBadge } from '../mail/verdict-badge.tsx';
import { emailDetailsPath, emailsWithPath } from '../navigation/paths.ts';
import { useAccess } from '../session/access.ts';
import { Panel } from '../ui/panel.tsx';
import { TextLink } from '../ui/text-link.tsx';

/** The emails that carried the same file, under any name. */
export function CarriersPanel({ fileId }: { fileId: string }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { workspaceId } = useAccess().session;
  const query = trpc.emails.list.useQuery({ query: `hash:=${fileId}`, period: '90d', perPage: 5 });
  const { total = 0, totalIsExact } = query.data ?? {};
  const toLog = total > 0 && (
    <Button asChild size="xs" variant="outline">
      <Link to={emailsWithPath('hash', fileId)}>
        {t('files.openLog', { total, more: totalIsExact ? '' : '+' })}
      </Link>
    </Button>
  );

  return (
    <Panel title={t('files.carriers')} action={toLog}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text color="fg.muted">{t('files.noCarriers')}</Text>
          ) : (
            <Stack as="ul" gap="3">
              {items.map(({ id, subject, from, to, receivedAt, verdict }) => (
                <Flex as="li" key={id} gap="3" align="start" justify="space-between">
                  <Box minW="0" overflowWrap="anywhere">
                    <TextLink to={emailDetailsPath(workspaceId, id)}>
                      <bdi>{reveal(subject) || t('files.noSubject')}</bdi>
                    </TextLink>
                    <Flex columnGap="1" wrap="wrap" color="fg.muted" fontSize="xs">
                      <span>{format.dateTime(receivedAt)} ·</span>
                      <Address value={from} /> → <Address value={to} />
                    </Flex>
                  </Box>
                  <VerdictBadge verdict={verdict} />
                </Flex>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
