import { composeMessage } from './compose-message.ts';
import { planDay } from './plan-day.ts';

export interface SampleMessage {
  /** Stable, unique over all days, and safe in a file name. */
  id: string;
  recipient: string;
  arrivedAt: Date;
  /** Where the mail provider put it. */
  folder: 'inbox' | 'spam';
  compose(): Promise<Buffer>;
}

/** The mail of a UTC day (`YYYY-MM-DD`), oldest first. A day always gives the same bytes. */
export function generateSampleDay(day: string): SampleMessage[] {
  return planDay(day).map((planned, index) => {
    const id = `sample-${day}-${String(index + 1).padStart(3, '0')}`;
    return {
      id,
      recipient: planned.recipient.address,
      arrivedAt: planned.arrivedAt,
      folder: planned.folder,
      compose: () => composeMessage(id, planned),
    };
  });
}
