import { randomBytes } from 'node:crypto';
import { type ConsoleConfig, pagePlaceholders } from '@mailwarden/contracts';

export interface Page {
  html: string;
  contentSecurityPolicy: string;
}

function policyFor(nonce: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Fills the built page with this deployment's configuration, and a new nonce each time. */
export function createPageRenderer(template: string, config: ConsoleConfig): () => Page {
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  return () => {
    const nonce = randomBytes(16).toString('base64');
    const html = template
      .replaceAll(pagePlaceholders.nonce, nonce)
      .replace(pagePlaceholders.config, () => json);
    return { html, contentSecurityPolicy: policyFor(nonce) };
  };
}
