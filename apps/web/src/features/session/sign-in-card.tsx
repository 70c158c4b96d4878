import {
  Box,
  Button,
  type ButtonProps,
  chakra,
  Heading,
  HStack,
  Stack,
  Text,
} from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface SignInCardProps {
  title: string;
  subtitle?: string;
  onSubmit?(): void;
  children: ReactNode;
}

export function SignInCard({ title, subtitle, onSubmit, children }: SignInCardProps): ReactElement {
  return (
    <chakra.form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.();
      }}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="5"
      width="full"
      maxW="sm"
      m="auto"
      p="7"
      bg="bg"
      borderWidth="1px"
      rounded="xl"
      shadow="xs"
    >
      <Stack gap="1" overflowWrap="anywhere">
        <Heading as="h1" size="xl">
          {title}
        </Heading>
        {subtitle && <Text color="fg.muted">{subtitle}</Text>}
      </Stack>
      {children}
    </chakra.form>
  );
}

/** The single sign-on button, under the form's submit button. */
export function SignOnButton(props: ButtonProps): ReactElement {
  const { t } = useTranslation();
  const rule = <Box flex="1" borderTopWidth="1px" />;
  return (
    <>
      <HStack my="-1.5" color="fg.muted" fontSize="xs">
        {rule} {t('signIn.or')} {rule}
      </HStack>
      <Button variant="outline" loadingText={props.children} {...props} />
    </>
  );
}
