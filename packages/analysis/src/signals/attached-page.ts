import type { OpenedFile } from '../attachments/open-files.ts';
import { haveSameOwner } from '../domains/domain-names.ts';
import { type Evidence, isFromColleague, isFromConfirmedOrganisation } from '../evidence.ts';
import { decisive, type Finding, finding, strongest, when } from '../finding.ts';

/** Banks send encrypted envelopes that ask for a password, and post it to the bank alone. */
function staysWithSender(filename: string, evidence: Evidence): boolean {
  const links = evidence.links.filter((link) => link.filename === filename);
  return (
    isFromConfirmedOrganisation(evidence) &&
    links.length > 0 &&
    links.every(({ host }) => haveSameOwner(host, evidence.sender.host))
  );
}

function judge({ name: filename, page, depth }: OpenedFile, evidence: Evidence): Finding[] {
  if (!page) return [];
  // A packed web site has its sign-in page too.
  const isInSite = depth > 0 && evidence.files.length > 4;
  const isPlausible = isInSite || isFromColleague(evidence) || staysWithSender(filename, evidence);
  const weight = isPlausible ? 30 : decisive;
  return [
    ...when(page.dropsFile, () => finding('attachedDropper', { filename }, { malware: weight })),
    ...when(page.hasSignInForm, () =>
      finding('attachedSignInPage', { filename }, { phishing: weight }),
    ),
    ...when(page.redirects, () => finding('attachedRedirect', { filename }, { phishing: weight })),
  ];
}

/** A web page that travels in the message, where no link check would find it. */
export function attachedPage(evidence: Evidence): Finding[] {
  return strongest([
    ...evidence.files.flatMap((file) => judge(file, evidence)),
    ...when(evidence.reading.body.asksForPassword, () =>
      finding('passwordForm', {}, { phishing: 60 }),
    ),
  ]);
}
