import type { ReasonCode } from '@mailwarden/validation';

export const reasons: Record<ReasonCode, string> = {
  nothingSuspicious: 'Nothing suspicious was found in the sender, the links or the attachments.',
  authenticated: 'The receiving server confirmed that the message comes from {{domain}}.',
  dmarcFailed:
    'The message claims to come from {{domain}}, but failed that domain’s sender check (DMARC).',
  spfFailed:
    'The message claims to come from {{domain}}, but the server that sent it is not authorised (SPF).',
  ownDomainSpoofed:
    'The sender uses your own domain, {{domain}}, but the message failed the sender checks.',
  brandSpoofed:
    'The sender uses {{domain}}, a domain of {{brand}}, but the message failed its sender check (DMARC).',
  lookAlikeSender:
    'The sender’s domain, {{domain}}, looks like {{imitated}} but is a different domain.',
  displayNameAddress: 'The sender’s name shows {{shown}}, but the real address is {{address}}.',
  displayNameBrand:
    'The sender signs as {{brand}}, but {{address}} is not a known address of that company.',
  impersonation:
    'The sender uses the name of your colleague {{name}}, but writes from an outside address, {{address}}.',
  replyToDiverted: 'Replies would go to {{replyTo}}, not to the sender, {{address}}.',
  asksAvailability:
    'The message sounds out the reader, as fraudsters do before their real request: “{{phrase}}”.',
  asksBankChange: 'The message announces new bank details: “{{phrase}}”.',
  asksGiftCards: 'The message asks for gift cards: “{{phrase}}”.',
  asksPayrollChange: 'The message asks to pay a salary into another account: “{{phrase}}”.',
  asksTaxDocuments: 'The message asks for tax documents: “{{phrase}}”.',
  asksTransfer: 'The message asks for a money transfer: “{{phrase}}”.',
  invokesLawyer:
    'The message invokes a lawyer in a confidential or financial matter: “{{phrase}}”.',
  asksSecrecy: 'The message discourages checking with anyone: “{{phrase}}”.',
  asksCredentials:
    'The message pushes the reader to sign in or give details through a link: “{{phrase}}”.',
  linkTextMismatch: 'A link reads as {{shown}} but leads to {{actual}}.',
  linkHidesHost: 'A link starts with {{shown}} to hide that it leads to {{actual}}.',
  linkToIpAddress: 'A link leads to a bare IP address, {{ip}}, instead of a named site.',
  lookAlikeLink:
    'A link leads to {{domain}}, which looks like {{imitated}} but is a different site.',
  executableAttachment: 'The attachment {{filename}} can run code when it is opened.',
  disguisedAttachment:
    'The attachment {{filename}} is named to look like a document, but is a .{{extension}} file that can run code.',
  programAsDocument:
    'The attachment {{filename}} has the name of a document, but its content is a program.',
  advanceFeeOffer:
    'The message promises an unexpected fortune, as advance-fee scams do: “{{promise}}”, “{{detail}}”.',
  spamWording: 'The message uses wording that is typical of spam: “{{phrases}}”.',
  unconfirmedBulk: 'The message was sent in bulk, and nothing confirms who sent it.',
  bulkMail: 'The message was sent to a mailing list, as its {{header}} header shows.',
};
