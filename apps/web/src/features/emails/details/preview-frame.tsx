import { chakra } from '@chakra-ui/react';
import type { EmailPreview } from '@mailwarden/contracts';
import type { ReactElement } from 'react';

const baseCss = `
  body { margin: 16px; font: 14px/1.5 system-ui, sans-serif; color: #1b202a; overflow-wrap: anywhere }
  a { color: #2d47b8; text-decoration: underline; cursor: help }
  img { max-width: 100%; height: auto }
  img:not([src]) { outline: 1px dashed #9ba4b4; outline-offset: -1px }`;

/** The frame inherits the console's policy, so its one style sheet needs the console's nonce. */
function toDocument({ html, css }: EmailPreview): string {
  const nonce = document.querySelector<HTMLElement>('[nonce]')?.nonce ?? '';
  const policy = `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'`;
  const sheet = `${baseCss}\n${css.replaceAll('<', '')}`;
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><style nonce="${nonce}">${sheet}</style>${html}`;
}

/**
 * Shows sanitised mail behind two more defences: a sandbox with no permissions, and a content
 * security policy that loads nothing. The background is white in both schemes, as mail expects.
 */
export function PreviewFrame({
  preview,
  title,
}: {
  preview: EmailPreview;
  title: string;
}): ReactElement {
  return (
    <chakra.iframe
      title={title}
      sandbox=""
      srcDoc={toDocument(preview)}
      width="full"
      height="22rem"
      resize="vertical"
      overflow="auto"
      bg="white"
      colorScheme="light"
      border="1px solid"
      borderColor="border"
      rounded="l2"
    />
  );
}
