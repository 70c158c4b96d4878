import { Button, Heading, Spinner, VStack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../../shared/navigation/pages.ts';

/** Shown while the session of a sign-in made elsewhere is being confirmed. */
export function AuthorizingPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <VStack m="auto" gap="4">
      <Spinner size="lg" color="accent.fg" />
      <Heading as="h1" size="md">
        {t('session.authorizing')}
      </Heading>
      <Button asChild size="sm" variant="ghost" color="fg.muted">
        <Link to={pages.login.path}>{t('shell.notFound.toLogin')}</Link>
      </Button>
    </VStack>
  );
}
