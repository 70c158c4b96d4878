import type { AttachedFile } from '../parsed-message.ts';

const calendarTypes = new Set(['application/ics', 'text/calendar', 'text/x-vcalendar']);

/** By type, name or first line, since each is enough for some program to open it as a calendar. */
export function isCalendar({ filename, contentType, content }: AttachedFile): boolean {
  return (
    calendarTypes.has(contentType) ||
    /\.(?:ics|ical|vcs)$/i.test(filename ?? '') ||
    /^\s*BEGIN:VCALENDAR/i.test(content.toString('utf8', 0, 64))
  );
}
