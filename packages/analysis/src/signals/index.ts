import type { Evidence } from '../evidence.ts';
import type { Finding } from '../finding.ts';
import { acrossPassages } from './across-passages.ts';
import { activeContent } from './active-content.ts';
import { attachedPage } from './attached-page.ts';
import { credentialRequest } from './credential-request.ts';
import { dangerousAttachment } from './dangerous-attachment.ts';
import { disguisedText } from './disguised-text.ts';
import { displayName } from './display-name.ts';
import { fraudRequest } from './fraud-request.ts';
import { impersonation } from './impersonation.ts';
import { linkTarget } from './link-target.ts';
import { linkText } from './link-text.ts';
import { lookAlikeSender } from './look-alike-sender.ts';
import { lowPriority } from './low-priority.ts';
import { replyDiversion } from './reply-diversion.ts';
import { scamScheme } from './scam-scheme.ts';
import { senderAuthentication } from './sender-authentication.ts';
import { spamContent } from './spam-content.ts';
import { unreadContent } from './unread-content.ts';

/** Each signal is a pure function. To add one, write its file and list it here. */
export const signals: readonly ((evidence: Evidence) => Finding[])[] = [
  senderAuthentication,
  lookAlikeSender,
  displayName,
  impersonation,
  replyDiversion,
  acrossPassages(fraudRequest),
  linkText,
  linkTarget,
  acrossPassages(credentialRequest),
  disguisedText,
  dangerousAttachment,
  activeContent,
  attachedPage,
  acrossPassages(scamScheme),
  spamContent,
  lowPriority,
  unreadContent,
];
