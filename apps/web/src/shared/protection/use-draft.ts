import { useState } from 'react';

export interface Draft<Values> {
  /** What was saved, with the changes laid over it. */
  values: Values;
  changes: Partial<Values>;
  hasChanges: boolean;
  /** The version when editing began, so that a later save by someone else is detected. */
  version: number;
  change(changes: Partial<Values>): void;
  /** Keeps the changes, and lays them over a newer version. */
  rebase(saved: Saved<Values>): void;
  /** Call after a save. Keeps only the changes made while the save was in flight. */
  settle(saved: Saved<Values>): void;
  discard(): void;
}

export interface Saved<Values> {
  version: number;
  values: Values;
}

function withoutUnchanged<Values extends object>(
  changes: Partial<Values>,
  values: Values,
): Partial<Values> {
  const names = Object.keys(changes) as (keyof Values)[];
  const differing = names
    .filter((name) => JSON.stringify(changes[name]) !== JSON.stringify(values[name]))
    .map((name) => [name, changes[name]]);
  return Object.fromEntries(differing);
}

export function useDraft<Values extends object>(latest: Saved<Values>): Draft<Values> {
  const [edit, setEdit] = useState<{ base: Saved<Values>; changes: Partial<Values> }>();
  const base = edit?.base ?? latest;
  const changes = withoutUnchanged(edit?.changes ?? {}, base.values);
  const values = { ...base.values, ...changes };

  function settle(saved: Saved<Values>): void {
    setEdit((now) => {
      const later = withoutUnchanged(now ? { ...now.base.values, ...now.changes } : {}, values);
      return Object.keys(later).length > 0 ? { base: saved, changes: later } : undefined;
    });
  }

  return {
    values,
    changes,
    hasChanges: Object.keys(changes).length > 0,
    version: base.version,
    change: (more) => setEdit({ base, changes: { ...changes, ...more } }),
    rebase: (saved) => setEdit({ base: saved, changes }),
    settle,
    discard: () => setEdit(undefined),
  };
}
