import type { Evidence } from '../evidence.ts';
import type { Finding } from '../finding.ts';
import { advanceFeeOffer } from './advance-fee-offer.ts';
import { bulkMail } from './bulk-mail.ts';
import { credentialRequest } from './credential-request.ts';
import { dangerousAttachment } from './dangerous-attachment.ts';
import { displayName } from './display-name.ts';
import { fraudRequest } from './fraud-request.ts';
import { impersonation } from './impersonation.ts';
import { linkTarget } from './link-target.ts';
import { linkText } from './link-text.ts';
import { lookAlikeSender } from './look-alike-sender.ts';
import { replyDiversion } from './reply-diversion.ts';
import { senderAuthentication } from './sender-authentication.ts';
import { spamWording } from './spam-wording.ts';

/** Each signal is a pure function. To add one, write its file and list it here. */
export const signals: readonly ((evidence: Evidence) => Finding[])[] = [
  senderAuthentication,
  lookAlikeSender,
  displayName,
  impersonation,
  replyDiversion,
  fraudRequest,
  linkText,
  linkTarget,
  credentialRequest,
  dangerousAttachment,
  advanceFeeOffer,
  spamWording,
  bulkMail,
];
