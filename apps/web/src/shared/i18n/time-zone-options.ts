interface TimeZoneOption {
  value: string;
  title: string;
}

/** The city comes first, since that is what people type to find theirs. */
function toOption(value: string): TimeZoneOption {
  const [city = value, ...areas] = value.replaceAll('_', ' ').split('/').reverse();
  return { value, title: areas.length > 0 ? `${city} (${areas.join(', ')})` : city };
}

/** The time zones, including the saved one, which this browser may list under another name. */
export function listTimeZones(saved: string | null): TimeZoneOption[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), saved ?? 'UTC']);
  zones.delete('UTC');
  const byCity = Array.from(zones, toOption).sort((a, b) => a.title.localeCompare(b.title, 'en'));
  return [toOption('UTC'), ...byCity];
}
