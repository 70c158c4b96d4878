import { HStack, Link, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { config } from '../../shared/config.ts';
import { ColourSchemeToggle } from './colour-scheme-toggle.tsx';
import { PaletteButton } from './commands/palette-button.tsx';

const socialLinks = [
  { name: 'LinkedIn', href: config.links.linkedIn },
  { name: 'X', href: config.links.x },
].filter(({ href }) => href);

export function Footer(): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack
      as="footer"
      gap="3"
      ps="4"
      pe="2"
      py="0.5"
      borderTopWidth="1px"
      fontSize="xs"
      color="fg.muted"
    >
      <Text me="auto">{t('shell.copyright', { year: new Date().getFullYear() })}</Text>
      {socialLinks.map(({ name, href }) => (
        <Link key={name} href={href} target="_blank" rel="noreferrer" p="1.5" color="inherit">
          {name}
        </Link>
      ))}
      <PaletteButton />
      <ColourSchemeToggle />
    </HStack>
  );
}
