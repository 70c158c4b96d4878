/** The verdicts on a link at the moment of a click. */
export const linkVerdicts = ['clean', 'doubtful', 'malicious'] as const;
export type LinkVerdict = (typeof linkVerdicts)[number];

/** The outcomes of a click. A block page and a hand-off page count as warnings. */
export const visitStatuses = ['visited', 'warningVisited', 'warningNotVisited'] as const;
export type VisitStatus = (typeof visitStatuses)[number];

/** The vendors whose rewriting of links can be undone. */
export const linkWrappers = [
  'safeLinks',
  'google',
  'vade',
  'proofpoint',
  'barracuda',
  'cisco',
  'sophos',
  'trendMicro',
  'symantec',
  'trellix',
  'checkPoint',
  'titanHq',
  'mimecast',
] as const;
export type LinkWrapper = (typeof linkWrappers)[number];

/** Follows the token in the rewritten target of a form, whose fields must be passed on. */
export const formSuffix = '/form';

export function withoutFormSuffix(link: string): string {
  return link.endsWith(formSuffix) ? link.slice(0, -formSuffix.length) : link;
}

export const linkReportStatuses = ['open', 'malicious', 'safe'] as const;
export type LinkReportStatus = (typeof linkReportStatuses)[number];

export const maxCustomMessageLength = 1000;

/** Counts code points, so that an emoji counts as one character. */
export function isCustomMessageTooLong(text: string): boolean {
  return text.length > 2 * maxCustomMessageLength || [...text].length > maxCustomMessageLength;
}

const placeholder = /\{(url|rawUrl|base64Url)\}/g;

/** The placeholder must come after the host, or a link could choose where its visitor is sent. */
export function isIsolationTemplate(template: string): boolean {
  const hasFixedHost = /^https?:\/\/[a-z\d.-]+(:\d{1,5})?[/?#][!-~]*$/i.test(template);
  return hasFixedHost && template.match(placeholder)?.length === 1;
}

/** `url` is ASCII, as `URL` writes it. */
export function fillIsolationTemplate(
  template: string,
  url: string,
  toBase64Url: (text: string) => string,
): string {
  const forms = { url: encodeURIComponent(url), rawUrl: url, base64Url: toBase64Url(url) };
  return template.replace(placeholder, (_, name: keyof typeof forms) => forms[name]);
}
