import { randomBytes } from 'node:crypto';
import { type ConsoleConfig, pagePlaceholders } from '@mailwarden/contracts';

export interface Page {
  html: string;
  contentSecurityPolicy: string;
}

export interface PageOptions {
  config: ConsoleConfig;
  /** The only other origins that the page may load from or talk to. */
  thirdPartyOrigins: string[];
}

function policyFor(nonce: string, origins: string[]): string {
  const withOrigins = (directive: string): string => [directive, ...origins].join(' ');
  return [
    "default-src 'none'",
    withOrigins(`script-src 'self' 'nonce-${nonce}'`),
    withOrigins(`style-src 'self' 'nonce-${nonce}'`),
    withOrigins("img-src 'self' data:"),
    withOrigins("font-src 'self'"),
    withOrigins("connect-src 'self'"),
    ...(origins.length > 0 ? [withOrigins('frame-src')] : []),
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Fills the built page with this deployment's configuration, and a new nonce each time. */
export function createPageRenderer(
  template: string,
  { config, thirdPartyOrigins }: PageOptions,
): () => Page {
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  return () => {
    const nonce = randomBytes(16).toString('base64');
    const html = template
      .replaceAll(pagePlaceholders.nonce, nonce)
      .replace(pagePlaceholders.config, () => json);
    return { html, contentSecurityPolicy: policyFor(nonce, thirdPartyOrigins) };
  };
}
