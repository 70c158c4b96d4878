interface TimeZoneOption {
  value: string;
  title: string;
}

/** The city comes first, since that is what people type to find theirs. */
function toOption(value: string): TimeZoneOption {
  const [city = value, ...areas] = value.replaceAll('_', ' ').split('/').reverse();
  return { value, title: areas.length > 0 ? `${city} (${areas.join(', ')})` : city };
}

/** With the saved one, which may be a name that this browser lists under another. */
export function listTimeZones(saved: string | null): TimeZoneOption[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), saved ?? 'UTC']);
  zones.delete('UTC');
  const byCity = Array.from(zones, toOption).sort((a, b) => a.title.localeCompare(b.title, 'en'));
  return [toOption('UTC'), ...byCity];
}
