import { pages } from '../navigation/pages.ts';

/** The token is in the fragment, which a browser sends to no server and no proxy logs. */
export function invitationLink(token: string): string {
  return `${location.origin}${pages.login.path}?state=invitation#${token}`;
}

/**
 * Reads the token from an invitation link, ignoring a full stop or bracket copied along with it.
 */
export function readInvitationToken({
  search,
  hash,
}: {
  search: string;
  hash: string;
}): string | null {
  if (new URLSearchParams(search).get('state') !== 'invitation') return null;
  return /[\w-]{1,100}/.exec(hash)?.[0] ?? 'missing';
}
