/** Browsers and Node both have it. This package is compiled with the types of neither. */
declare const URL: { new (url: string): { hostname: string }; canParse(url: string): boolean };

const longestDomain = 253;
const label = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

/** A domain in lower case and punycode, without a final dot. An invalid host name stays invalid. */
export function toAsciiDomain(text: string): string {
  const domain = text.toLowerCase().replace(/[.。]$/, '');
  // `URL` would decode a percent sign, and cut the text at any of the others.
  if (/^[ -~]*$/.test(domain) || /[\s/\\?#@:%]/.test(domain)) return domain;
  const url = `http://${domain}`;
  return URL.canParse(url) ? new URL(url).hostname : domain;
}

/** The normal form of a name of two labels or more, or null. */
export function parseDomainName(text: string): string | null {
  const domain = toAsciiDomain(text);
  const labels = domain.split('.');
  const isValid =
    domain.length <= longestDomain &&
    labels.length > 1 &&
    labels.every((each) => label.test(each)) &&
    /^([a-z]{2,}|xn--.+)$/.test(labels.at(-1) ?? '');
  return isValid ? domain : null;
}
