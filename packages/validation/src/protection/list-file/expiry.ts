const never = /^(|-|never( expires?)?|none|n\/a|null|jamais|aucune|なし|無期限)$/i;
const yearFirst =
  /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T ](\d\d?):(\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;

const twoDigits = (digits: string): string => digits.padStart(2, '0');

/**
 * A date with its year first, in UTC unless it says otherwise. A day lasts to its end. Null is no
 * expiry. Undefined is unreadable: 01/02/2030 is another day in London than in Boston.
 */
export function readExpiry(cell: string): string | null | undefined {
  if (never.test(cell)) return null;
  const parts = yearFirst.exec(cell.normalize('NFKC'));
  if (!parts) return undefined;

  const [, year, month = '', day = '', hour, minute, seconds = '', zone = 'Z'] = parts;
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
  const time = hour ? `${twoDigits(hour)}:${minute}${seconds}` : '23:59:59';
  const moment = new Date(`${date}T${time}${zone.replace('UTC', 'Z')}`);
  // The 30th of February would be read as a day in March.
  const isReal = moment.getUTCFullYear() <= 9999 && new Date(date).getUTCDate() === Number(day);
  return isReal ? moment.toISOString() : undefined;
}
