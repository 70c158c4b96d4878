import { Button, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { toFailure } from '../api/failure.ts';
import { reveal } from '../mail/hostile-text.ts';
import { type PageName, pages } from '../navigation/pages.ts';
import { useShortcut } from '../navigation/shortcuts.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { ErrorState } from '../ui/error-state.tsx';
import { LoadingRows } from '../ui/loading-rows.tsx';
import { Notice } from '../ui/notice.tsx';

interface RecordQuery<Item> {
  data: Item | undefined;
  error: unknown;
  refetch(): unknown;
}

interface RecordPageProps<Item> {
  /** The log that the record belongs to. */
  log: PageName;
  query: RecordQuery<Item>;
  notFound: string;
  children(item: Item): ReactNode;
}

function Missing<Item>({ query, notFound }: RecordPageProps<Item>): ReactElement {
  const { t } = useTranslation();
  if (!query.error) return <LoadingRows />;
  const failure = toFailure(query.error);
  if (failure.code !== 'NOT_FOUND' && failure.code !== 'INVALID_INPUT') {
    return <ErrorState failure={failure} onRetry={query.refetch} />;
  }
  return <Notice icon={<SearchX />} title={notFound} text={t('errors.NOT_FOUND')} />;
}

/** The page of one row of a log, with the way back to it. */
export function RecordPage<Item>(props: RecordPageProps<Item>): ReactElement {
  const { log, query, children } = props;
  const { t } = useTranslation();
  const navigate = useNavigate();
  useShortcut('Escape', () => navigate(pages[log].path));
  return (
    <Stack gap="4">
      <Button asChild size="2xs" variant="ghost" color="fg.muted" alignSelf="start" ms="-2" mb="-2">
        <Link to={pages[log].path}>
          <ArrowLeft />
          {t(`pages.${log}`)}
        </Link>
      </Button>
      {query.data ? children(query.data) : <Missing {...props} />}
    </Stack>
  );
}

interface RecordHeadingProps {
  subject: string;
  badges: ReactNode;
  /** The record's action buttons. */
  children?: ReactNode;
}

export function RecordHeading({ subject, badges, children }: RecordHeadingProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Flex gap="3" align="flex-start" justify="space-between" wrap="wrap">
      <Stack gap="2" flex="1 1 20rem" minW="0">
        <HStack wrap="wrap">{badges}</HStack>
        <Text fontSize="xl" fontWeight="semibold" lineHeight="short" overflowWrap="anywhere">
          <bdi>{reveal(subject) || t('emails.noSubject')}</bdi>
        </Text>
      </Stack>
      <HStack wrap="wrap">{children}</HStack>
    </Flex>
  );
}

export function RecordId({ id }: { id: string }): ReactElement {
  return (
    <HStack gap="1" my="-0.5">
      <Text as="code" fontSize="xs">
        {id}
      </Text>
      <CopyButton value={id} />
    </HStack>
  );
}
