import { foldText } from '../../text.ts';

const never = /^(|-|never( expires?)?|none|n\/a|null|jamais|aucune|なし|無期限)$/i;
const yearFirst =
  /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T ](\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;
const yearLast = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})/;

const twoDigits = (digits: string): string => digits.padStart(2, '0');

/**
 * Reads a year-first date, in UTC unless it states a zone. A date without a time means the end of
 * that day.
 */
function readYearFirst(cell: string): string | undefined {
  const parts = yearFirst.exec(cell);
  if (!parts) return undefined;

  const [, year, month = '', day = '', hour, minute, seconds = '', zone = 'Z'] = parts;
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  const time = hour ? `${twoDigits(hour)}:${minute}${seconds}` : '23:59:59';
  const moment = new Date(`${date}T${time}${zone.replace('UTC', 'Z')}`);
  // The 30th of February would be read as a day in March.
  const isReal = moment.getUTCFullYear() <= 9999 && new Date(date).getUTCDate() === Number(day);
  return isReal ? moment.toISOString() : undefined;
}

/** How the name of each month begins, in English or French. */
const monthNames = 'jan feb|fev mar apr|avr may|mai jun|juin jul|juil aug|aou sep oct nov dec'
  .split(' ')
  .map((starts) => new RegExp(`^(${starts})`));
const dayThenMonth = /^(?<day>\d\d?)(?:er)?[ -](?<month>\p{L}+)\.?,?[ -](?<year>\d{4})/u;
const monthThenDay = /^(?<month>\p{L}+)\.? (?<day>\d\d?),? (?<year>\d{4})/u;

/** `4 mars 2030` and `Mar 4, 2030` become `2030-3-4`. Any other text stays as it is. */
function numberMonth(text: string): string {
  const found = dayThenMonth.exec(text) ?? monthThenDay.exec(text);
  if (!found?.groups) return text;
  const { day, month = '', year } = found.groups;
  const number = monthNames.findIndex((name) => name.test(foldText(month))) + 1;
  return `${year}-${number}-${day}${text.slice(found[0].length)}`;
}

/** Null is no expiry, and undefined is unreadable. */
export type ExpiryReader = (cell: string) => string | null | undefined;

/**
 * 01/02/2030 is another day in London than in Boston, so it is read only when a date such as
 * 25/12/2030 in the same column shows which comes first.
 */
export function createExpiryReader(column: string[]): ExpiryReader {
  const holdsDays = (place: 1 | 2): boolean =>
    column.some((cell) => Number(yearLast.exec(cell)?.[place]) > 12);
  const [isDayFirst, isMonthFirst] = [holdsDays(1), holdsDays(2)];
  const reordered = isDayFirst ? '$3-$2-$1' : '$3-$1-$2';

  return (cell) => {
    if (never.test(cell)) return null;
    const text = numberMonth(cell.normalize('NFKC'));
    return readYearFirst(isDayFirst === isMonthFirst ? text : text.replace(yearLast, reordered));
  };
}
