import type {
  DownloadedFile,
  ExportInput,
  ExportOptions,
  HistogramInput,
  LogHistogram,
  LogInput,
  LogPage,
  LogTail,
  SuggestionInput,
  TailInput,
} from '@mailwarden/contracts';
import type { Actor } from '../actor.ts';
import { recordEvent } from '../audit.ts';
import type { Db } from '../database/database.ts';
import { type Sheet, toExportFile } from './export-file.ts';
import { readHistogram } from './histogram.ts';
import type { Log } from './log.ts';
import { readPage } from './page.ts';
import { openSelection } from './selected-items.ts';
import { suggestValues } from './suggestions.ts';
import { readTail } from './tail.ts';

/** The implementation of the five operations that every log has. */
export interface Explorer<Item> {
  list(actor: Actor, input: LogInput): Promise<LogPage<Item>>;
  histogram(actor: Actor, input: HistogramInput): Promise<LogHistogram>;
  tail(actor: Actor, input: TailInput): Promise<LogTail<Item>>;
  suggest(actor: Actor, input: SuggestionInput): Promise<string[]>;
  export(actor: Actor, input: ExportInput): Promise<DownloadedFile>;
}

export function createExplorer<Item>(
  db: Db,
  log: Log<string, string, Item>,
  toSheet: (options: ExportOptions) => Promise<Sheet<Item>>,
): Explorer<Item> {
  return {
    list: (actor, input) => readPage(db, log, actor.workspaceId, input),
    histogram: (actor, input) => readHistogram(db, log, actor.workspaceId, input),
    tail: (actor, input) => readTail(db, log, actor.workspaceId, input),
    suggest: (actor, input) => suggestValues(db, log, actor.workspaceId, input),

    async export(actor, input) {
      const batches = await openSelection(db, log, actor.workspaceId, input);
      const { format, query, period, since, until, ids, exceptIds } = input;
      const chosen = { selected: ids?.length, excluded: exceptIds?.length };
      await recordEvent(db, actor, `${log.name}.exported`, {
        format,
        query,
        period,
        since,
        until,
        ...chosen,
      });
      return toExportFile(log.name, batches, await toSheet(input), input);
    },
  };
}
