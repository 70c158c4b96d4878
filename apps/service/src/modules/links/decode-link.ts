import { type OwnLinks, openOwnLink, unwrapLink } from '@mailwarden/analysis';
import { ApiError, type OutputOf, type toolboxContract } from '@mailwarden/contracts';
import { refang } from '@mailwarden/validation';

type Decoded = OutputOf<typeof toolboxContract.decodeLink>;

/** `ownLinks` holds the keys of the caller's workspace, so another's links cannot be decoded. */
export function decodeLink(typed: string, ownLinks: OwnLinks | undefined): Decoded {
  // A link copied from a ticket comes defanged, wrapped over lines, or in brackets.
  const link = refang(typed)
    .replace(/\s+/g, '')
    .replace(/^[<"'](.*)[>"']$/, '$1');
  const outer = unwrapLink(link);
  const own = ownLinks && openOwnLink(ownLinks, outer?.url ?? link);
  if (!own) {
    if (!outer) throw new ApiError('URL_NOT_DECODABLE');
    return outer;
  }
  const inner = unwrapLink(own.url);
  return {
    url: inner?.url ?? own.url,
    wrappers: [...(outer?.wrappers ?? []), 'mailwarden', ...(inner?.wrappers ?? [])],
  };
}
