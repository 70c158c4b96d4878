import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { reveal } from '../mail/hostile-text.ts';

const SubjectLink = chakra(Link, {
  base: { display: 'block', truncate: true, fontWeight: 'medium' },
});

/** A message's subject, as the link that its whole row follows. */
export function RowLink({ to, subject }: { to: string; subject: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <SubjectLink data-row-action to={to} color={subject ? 'fg' : 'fg.subtle'}>
      <bdi>{reveal(subject) || t('emails.noSubject')}</bdi>
    </SubjectLink>
  );
}
