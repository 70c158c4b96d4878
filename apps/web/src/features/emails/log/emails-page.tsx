import { HStack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Explorer } from '../../../shared/log/explorer.tsx';
import { ProposalsBanner } from '../../../shared/remediation/proposals-banner.tsx';
import { useRemediationDialog } from '../../../shared/remediation/use-remediation-dialog.tsx';
import { ImportButton, ImportHost } from '../import/import-entry.tsx';
import { useMailLog } from './mail-log.tsx';
import { NoEmails } from './no-emails.tsx';
import { RemediateMatches, RemediateSelection } from './remediate-buttons.tsx';

export function EmailsPage(): ReactElement {
  const { open, dialog } = useRemediationDialog();
  return (
    <>
      <ProposalsBanner />
      <Explorer
        log={useMailLog()}
        actions={(exploration) => (
          <HStack>
            <RemediateMatches
              exploration={exploration}
              onRemediate={(target) => open({ target })}
            />
            <ImportButton
              variant="outline"
              labelFrom={exploration.state.view.query ? '2xl' : 'xl'}
            />
          </HStack>
        )}
        selectionActions={({ input, clear }) => (
          <RemediateSelection
            selection={input}
            onRemediate={(target) => open({ target, onStart: clear })}
          />
        )}
        whenEmpty={(exploration) => <NoEmails exploration={exploration} />}
      />
      <ImportHost />
      {dialog}
    </>
  );
}
