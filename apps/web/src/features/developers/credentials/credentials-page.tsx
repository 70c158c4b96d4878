import { Button, Text } from '@chakra-ui/react';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../shared/administration/loaded.tsx';
import { PageColumn } from '../../../shared/administration/page-column.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { Notice } from '../../../shared/ui/notice.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { CreateDialog } from './create-dialog.tsx';
import { type Change, CredentialsTable } from './credentials-table.tsx';
import { RevokeDialog } from './revoke-dialog.tsx';
import { RotateDialog } from './rotate-dialog.tsx';

export function CredentialsPage(): ReactElement {
  const { t } = useTranslation();
  const query = trpc.developers.listCredentials.useQuery();
  const [change, setChange] = useState<Change | { kind: 'create' }>();

  function close(): void {
    setChange(undefined);
    void query.refetch();
  }

  const create = (
    <Button size="xs" colorPalette="accent" onClick={() => setChange({ kind: 'create' })}>
      <Plus />
      {t('credentials.create')}
    </Button>
  );
  return (
    <PageColumn>
      <Loaded query={query}>
        {({ items }) => (
          <Panel title={t('credentials.title')} action={create}>
            {items.length === 0 ? (
              <Notice
                icon={<KeyRound />}
                title={t('credentials.none')}
                text={t('credentials.intro')}
              />
            ) : (
              <>
                <Text color="fg.muted" mb="3">
                  {t('credentials.intro')}
                </Text>
                <CredentialsTable credentials={items} onChange={setChange} />
              </>
            )}
          </Panel>
        )}
      </Loaded>
      {change?.kind === 'create' && <CreateDialog onClose={close} />}
      {change?.kind === 'rotate' && <RotateDialog credential={change.credential} onClose={close} />}
      {change?.kind === 'revoke' && <RevokeDialog credential={change.credential} onClose={close} />}
    </PageColumn>
  );
}
