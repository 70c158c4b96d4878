import type { CustomerRole, MappingChange, WorkspaceRole } from '@mailwarden/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { useAccess } from '../../shared/session/access.ts';
import { showToast } from '../../shared/ui/toasts.ts';

interface DraftRole extends WorkspaceRole {
  title: string;
  isLocked: boolean;
}

export interface MappingDraft {
  /** The roles as they would be once saved. */
  roles: DraftRole[];
  mayEdit: boolean;
  isChanged: boolean;
  isSaving: boolean;
  error: unknown;
  set(id: string, role: CustomerRole | null): void;
  save(): void;
  discard(): void;
}

/**
 * The unsaved role mapping. Each change keeps the value it replaced, so the server can detect a
 * conflict.
 */
export function useMappingDraft(stored: WorkspaceRole[]): MappingDraft {
  const { t } = useTranslation();
  const utils = trpc.useUtils();
  const mayEdit = !useAccess().denial('roleMapping.manage');
  const [changes, setChanges] = useState<MappingChange[]>([]);
  const save = trpc.roleMapping.save.useMutation({
    onSuccess(mapping) {
      utils.roleMapping.get.setData(undefined, mapping);
      setChanges([]);
      showToast({ type: 'success', title: t('auditActions.roleMapping.saved') });
    },
  });
  const changeOf = (id: string): MappingChange | undefined =>
    changes.find((change) => change.id === id);

  return {
    roles: stored.map((role) => ({
      ...role,
      role: (changeOf(role.id) ?? { to: role.role }).to,
      title: role.builtIn ? t(`roleMapping.builtIn.${role.builtIn}`) : role.name,
      isLocked: !mayEdit || role.builtIn === 'superAdmin' || save.isPending,
    })),
    mayEdit,
    isChanged: changes.length > 0,
    isSaving: save.isPending,
    error: save.error,
    set(id, to) {
      const read = stored.find((role) => role.id === id)?.role ?? null;
      const { from } = changeOf(id) ?? { from: read };
      const others = changes.filter((change) => change.id !== id);
      setChanges(from === to ? others : [...others, { id, from, to }]);
    },
    save: () => save.mutate({ changes }),
    discard() {
      setChanges([]);
      save.reset();
      void utils.roleMapping.get.invalidate();
    },
  };
}
