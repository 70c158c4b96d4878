import type { AuthenticationResult } from '@mailwarden/domain';
import { domainOf } from '@mailwarden/validation';
import { normalHost } from '../domains/domain-names.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';

export interface MethodResult {
  method: string;
  result: AuthenticationResult;
  /** The address or domain that was checked. Empty when the server did not say. */
  identity: string;
  /** The domain of the identity. */
  domain: string;
}

export interface ResultsHeader {
  /** Null in Microsoft's form, which starts with the first result. */
  serverId: string | null;
  results: MethodResult[];
}

const maxHeaderLength = 8000;
const resultNames = new Map<string, AuthenticationResult>([
  ['pass', 'pass'],
  ['fail', 'fail'],
  ['hardfail', 'fail'],
  ['softfail', 'softfail'],
  ['neutral', 'neutral'],
  ['policy', 'neutral'],
  ['none', 'none'],
  // Microsoft's word for a domain that would have passed, had it published a policy.
  ['bestguesspass', 'none'],
  ['temperror', 'error'],
  ['permerror', 'error'],
]);
const domainProperties = new Map([
  ['spf', /\ssmtp\.mail(?:from)?=(\S+)/],
  ['dkim', /\sheader\.[di]=(\S+)/],
  ['dmarc', /\sheader\.from=(\S+)/],
  ['arc', /\sheader\.d=(\S+)/],
]);

/** Comments and quoted strings repeat what the sender wrote, so they must not be read as results. */
function withoutSenderText(value: string): string {
  let depth = 0;
  let text = '';
  for (const [token] of value.matchAll(/"(?:\\.|[^"\\])*"?|\\.|[()]|[^"\\()]+/g)) {
    if (token === '(') depth += 1;
    else if (token === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) text += token.startsWith('"') ? token.replace(/["\s;=]/g, '') : token;
  }
  return text;
}

function parseResult(clause: string): MethodResult[] {
  const [, method = '', name = ''] = /^([a-z]+) ?= ?([a-z]+)/.exec(clause) ?? [];
  const result = resultNames.get(name);
  const property = domainProperties.get(method);
  if (!result || !property) return [];
  const identity = property.exec(clause)?.[1] ?? '';
  return [{ method, result, identity, domain: normalHost(domainOf(identity)) }];
}

/** Reads the SPF, DKIM, DMARC and ARC results of an Authentication-Results header (RFC 8601). */
export function parseAuthenticationResults(value: string): ResultsHeader {
  const clauses = withoutSenderText(value.slice(0, maxHeaderLength).toLowerCase())
    .split(';')
    .map((clause) => clause.replace(/\s+/g, ' ').trim());
  const [first = ''] = clauses;
  return {
    serverId: first.includes('=') ? null : first.split(' ')[0] || null,
    results: clauses.flatMap(parseResult),
  };
}

/** Reads an ARC-Authentication-Results header (RFC 8617), which begins with its place in the chain. */
export function parseArcResults(value: string): ResultsHeader {
  return parseAuthenticationResults(value.replace(/^\s*i\s*=\s*\d+\s*;/, ''));
}

export function resultsIn(headers: readonly Header[]): ResultsHeader[] {
  return headers
    .filter((header) => isNamed(header, 'authentication-results'))
    .map(({ value }) => parseAuthenticationResults(value));
}
