import { Link, Text, useMediaQuery } from '@chakra-ui/react';
import type { AddOnName } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { addOnUrl } from '../../shared/navigation/add-on-url.ts';
import { Popover } from '../../shared/ui/popover.tsx';

/** Explains a locked entry, and leads to the page about its add-on. */
export function AddOnPopover(props: { addOn: AddOnName; children: ReactElement }): ReactElement {
  const { addOn, children } = props;
  const { t } = useTranslation();
  const href = addOnUrl(addOn);
  const [fitsBeside] = useMediaQuery(['(min-width: 560px)'], { ssr: false });
  return (
    <Popover
      title={t(`addOns.names.${addOn}`)}
      trigger={children}
      placement={fitsBeside ? 'right' : 'bottom'}
    >
      <Text color="fg.muted">{t('addOns.needed')}</Text>
      <Link href={href} target="_blank" rel="noreferrer" colorPalette="accent" fontWeight="medium">
        {t('addOns.learnMore')}
      </Link>
    </Popover>
  );
}
