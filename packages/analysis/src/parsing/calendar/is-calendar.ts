import type { AttachedFile } from '../parsed-message.ts';

const calendarTypes = new Set(['application/ics', 'text/calendar', 'text/x-vcalendar']);

/**
 * Whether a file is a calendar by type, name or first line. Some program accepts each of the three.
 */
export function isCalendar({ filename, contentType, content }: AttachedFile): boolean {
  return (
    calendarTypes.has(contentType) ||
    /\.(?:ics|ical|vcs)$/i.test(filename ?? '') ||
    /^\s*BEGIN:VCALENDAR/i.test(content.toString('utf8', 0, 64))
  );
}
