import { Button, chakra, Heading, Text, VStack } from '@chakra-ui/react';
import type { Session } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLoaderData } from 'react-router';
import { pages } from '../../shared/navigation/pages.ts';

const asSentence = { _firstLetter: { textTransform: 'uppercase' } } as const;

export function NotFoundPage(): ReactElement {
  const { t } = useTranslation();
  const session = useLoaderData<Session | null>();
  return (
    <VStack m="auto" gap="2" textAlign="center">
      <Text fontSize="7xl" fontWeight="bold" lineHeight="1" letterSpacing="tight" color="accent.fg">
        404
      </Text>
      <Heading as="h1" tabIndex={-1} outline="none" size="2xl" {...asSentence}>
        {t('shell.notFound.title')}
      </Heading>
      <Text color="fg.muted" {...asSentence}>
        {t('shell.notFound.text')}
      </Text>
      <Button asChild mt="4" colorPalette="accent">
        <Link to={pages.login.path}>
          <chakra.span {...asSentence}>
            {session ? t('shell.notFound.toDashboard') : t('shell.notFound.toLogin')}
          </chakra.span>
        </Link>
      </Button>
    </VStack>
  );
}
