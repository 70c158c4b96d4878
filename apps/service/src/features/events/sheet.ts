import type { AuditEvent, ExportOptions } from '@mailwarden/contracts';
import { catalogues } from '@mailwarden/locales';
import { type Sheet, toSheetTime } from '../../platform/logs/export-file.ts';

/** The audit trail as a spreadsheet. Actions keep their codes, which no language changes. */
export async function toEventSheet({
  language,
  timeZone,
}: ExportOptions): Promise<Sheet<AuditEvent>> {
  const { fields } = (await catalogues.investigation[language]()).texts.events;
  return {
    headings: [
      `${fields.time} (${timeZone})`,
      fields.action,
      fields.actor,
      fields.ip,
      fields.details,
    ],
    toRow: ({ occurredAt, action, actor, ip, details }) => [
      toSheetTime(occurredAt, timeZone),
      action,
      actor,
      ip,
      JSON.stringify(details),
    ],
  };
}
