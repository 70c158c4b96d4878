import type { ReactElement } from 'react';
import { Explorer } from '../../../shared/log/explorer.tsx';
import { ImportButton, ImportHost } from '../import/import-entry.tsx';
import { useMailLog } from './mail-log.tsx';
import { NoEmails } from './no-emails.tsx';

export function EmailsPage(): ReactElement {
  return (
    <>
      <Explorer
        log={useMailLog()}
        actions={<ImportButton variant="outline" compact />}
        whenEmpty={(exploration) => <NoEmails exploration={exploration} />}
      />
      <ImportHost />
    </>
  );
}
