import type { OpenedFile } from '../attachments/open-files.ts';
import { haveSameOwner } from '../domains/domain-names.ts';
import { type Evidence, isFromColleague, isFromConfirmedOrganisation } from '../evidence.ts';
import { decisive, type Finding, finding, strongest, when } from '../finding.ts';

/** Whether an attached page posts only to its sender, as a bank's encrypted envelope does. */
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
  // A sign-in page is normal in an archive that holds a whole web site.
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

/** Flags an attached web page, which bypasses link checks. */
export function attachedPage(evidence: Evidence): Finding[] {
  return strongest([
    ...evidence.files.flatMap((file) => judge(file, evidence)),
    ...when(evidence.reading.body.asksForPassword, () =>
      finding('passwordForm', {}, { phishing: 60 }),
    ),
  ]);
}
