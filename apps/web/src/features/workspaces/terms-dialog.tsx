import { Text } from '@chakra-ui/react';
import {
  addOnNames,
  licenseStates,
  type ManagedWorkspace,
  type WorkspaceTerms,
} from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AnyOf, OneOf } from '../../shared/administration/choices.tsx';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { useAccess } from '../../shared/session/access.ts';
import { TextInput } from '../../shared/ui/text-input.tsx';

interface TermsDialogProps {
  /** The workspace to edit, or null to create one. */
  workspace: ManagedWorkspace | null;
  resellers: { id: string; email: string }[];
  onClose(): void;
}

const newTerms: WorkspaceTerms = {
  name: '',
  licenseState: 'active',
  addOns: [...addOnNames],
  resellerIds: [],
};

export function TermsDialog({ workspace, resellers, onClose }: TermsDialogProps): ReactElement {
  const { t } = useTranslation();
  const isShown = useAccess().session.workspaceId === workspace?.id;
  const [terms, setTerms] = useState<WorkspaceTerms>(workspace ?? newTerms);
  const change = (part: Partial<WorkspaceTerms>): void => setTerms({ ...terms, ...part });
  const create = trpc.workspaces.create.useMutation({ onSuccess: onClose });
  const update = trpc.workspaces.update.useMutation({
    // Reload after a change to the current workspace, since the banner and menus show its old
    // terms.
    onSuccess: () => (isShown ? location.reload() : onClose()),
  });
  const action = {
    label: t('users.save'),
    state: workspace ? update : create,
    isValid: terms.name !== '',
    run: () => (workspace ? update.mutate({ ...workspace, ...terms }) : create.mutate(terms)),
  };

  return (
    <FormDialog title={workspace?.name ?? t('terms.create')} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <TextInput
            label={t('terms.name')}
            required
            maxLength={100}
            submitted={submitted}
            value={terms.name}
            onChange={(name) => change({ name: name.trimStart() })}
          />
          <OneOf
            label={t('terms.license')}
            choices={licenseStates.map((value) => ({
              value,
              title: t(`terms.licenseStates.${value}`),
            }))}
            value={terms.licenseState}
            onChange={(licenseState) => change({ licenseState })}
          />
          <AnyOf
            label={t('terms.addOns')}
            choices={addOnNames.map((value) => ({ value, title: t(`addOns.names.${value}`) }))}
            value={terms.addOns}
            onChange={(addOns) => change({ addOns })}
          />
          {resellers.length > 0 && (
            <AnyOf
              label={t('terms.resellers')}
              choices={resellers.map(({ id, email }) => ({ value: id, title: email }))}
              value={terms.resellerIds}
              onChange={(resellerIds) => change({ resellerIds })}
            />
          )}
          <Text color="fg.muted" fontSize="xs">
            {t('terms.resellersHint')}
          </Text>
        </>
      )}
    </FormDialog>
  );
}
