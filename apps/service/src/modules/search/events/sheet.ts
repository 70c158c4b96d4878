import type { AuditEvent, ExportOptions } from '@mailwarden/contracts';
import { catalogues } from '@mailwarden/locales';
import { type Sheet, sheetOf, toSheetTime } from '../../../platform/logs/export-file.ts';

/** The audit trail as a spreadsheet. Actions keep their codes, which no language changes. */
export async function toEventSheet({
  language,
  timeZone,
}: ExportOptions): Promise<Sheet<AuditEvent>> {
  const { fields } = (await catalogues.investigation[language]()).texts.events;
  return sheetOf<AuditEvent>([
    [`${fields.time} (${timeZone})`, (event) => toSheetTime(event.occurredAt, timeZone)],
    [fields.action, (event) => event.action],
    [fields.actor, (event) => event.actor],
    [fields.ip, (event) => event.ip],
    [fields.details, (event) => JSON.stringify(event.details)],
  ]);
}
