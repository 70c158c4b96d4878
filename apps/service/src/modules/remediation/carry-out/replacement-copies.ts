import { groupBy } from 'es-toolkit/array';
import type { MailboxItem } from '../../../connectors/connector.ts';
import type { ReadItem } from '../../mailboxes/index.ts';
import type { TouchedCopy } from '../tables.ts';

type Pairing = (old: MailboxItem, fresh: MailboxItem) => boolean;

const spotOf = ({ folder, isMarkedDeleted }: MailboxItem): string =>
  JSON.stringify([folder, isMarkedDeleted]);

/** Two versions of a message in one folder count as one message. Two identical copies as two. */
function pickOnePerMessage(copies: ReadItem[]): MailboxItem[] {
  return Object.values(groupBy(copies, ({ item }) => spotOf(item))).flatMap((together) => {
    const versions = Object.values(groupBy(together, ({ ownHash }) => ownHash));
    return (versions.toSorted((a, b) => b.length - a.length)[0] ?? []).map(({ item }) => item);
  });
}

/** How an old copy is matched with its replacement, surest first. */
function listPairings(earlierAttempt: TouchedCopy[] | null): Pairing[] {
  const isBeside: Pairing = (old, fresh) => spotOf(old) === spotOf(fresh);
  if (!earlierAttempt) return [isBeside];
  const isInserted = ({ key }: MailboxItem): boolean =>
    !earlierAttempt[0]?.bystanders?.includes(key);
  return [
    isBeside,
    // The attempt marked the old copy for deletion, and was cut off before the expunge.
    (old, fresh) => isInserted(fresh) && old.folder === fresh.folder && !fresh.isMarkedDeleted,
    // The reader has moved one of the two since the attempt.
    (_, fresh) => isInserted(fresh) && fresh.role !== 'trash' && !fresh.isMarkedDeleted,
  ];
}

/** The old copies that have no replacement yet. */
export function listUnreplaced(
  old: ReadItem[],
  fresh: MailboxItem[],
  earlierAttempt: TouchedCopy[] | null,
): MailboxItem[] {
  const unpaired = new Set(fresh);
  return listPairings(earlierAttempt).reduce(
    (unreplaced, isPair) =>
      unreplaced.filter((item) => {
        const replacement = [...unpaired].find((copy) => isPair(item, copy));
        return !(replacement && unpaired.delete(replacement));
      }),
    pickOnePerMessage(old),
  );
}
