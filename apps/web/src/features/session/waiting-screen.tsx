import { Box, Button, Circle, Heading, HStack, Spinner, VStack } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../../shared/navigation/pages.ts';

interface WaitingScreenProps {
  /** Why waiting failed. Null while still waiting. */
  fault: ReactNode;
  signInSearch: string;
  /** What else can be done after a fault. */
  children?: ReactNode;
}

export function WaitingScreen({ fault, signInSearch, children }: WaitingScreenProps): ReactElement {
  const { t } = useTranslation();
  return (
    <VStack m="auto" gap="2" maxW="md" textAlign="center">
      <Circle size="12" mb="2" bg={fault ? 'danger.subtle' : undefined} color="danger.fg">
        {fault ? <TriangleAlert /> : <Spinner size="lg" color="accent.fg" />}
      </Circle>
      <Heading as="h1" tabIndex={-1} outline="none" size="md">
        {fault ? t('session.notAuthorized') : t('session.authorizing')}
      </Heading>
      {fault && (
        <Box role="alert" color="fg.muted">
          {fault}
        </Box>
      )}
      <HStack mt="3" wrap="wrap" justify="center">
        {fault && children}
        <Button asChild size="sm" variant="outline">
          <Link to={{ pathname: pages.login.path, search: signInSearch }}>
            {t('session.toSignIn')}
          </Link>
        </Button>
      </HStack>
    </VStack>
  );
}
