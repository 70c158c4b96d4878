import type { Decision, MailFacts } from '@mailwarden/validation';
import type { DecisionColumns } from '../../../platform/database/tables/protection.ts';
import type { NewEmail } from '../../messages/email-store.ts';
import { marksOfSender } from './sender-hashes.ts';

/** The decision, and enough of what it rested on to replay it under other rules. */
export function toDecisionColumns(
  facts: MailFacts,
  decision: Decision,
): Pick<NewEmail, 'action' | keyof DecisionColumns> {
  const envelopeSender = facts.envelopeSender === facts.from ? null : facts.envelopeSender;
  const [fromMark = null, fromDomainMark = null] = marksOfSender(facts.from);
  const [envelopeMark = null, envelopeDomainMark = null] = marksOfSender(envelopeSender);
  return {
    action: decision.action,
    destination: decision.destination,
    autoRemediation: decision.autoRemediation,
    isProtected: decision.mode === 'protection',
    decidedBy: decision.decidedBy,
    listEntry: decision.entry?.value ?? null,
    isSenderConfirmed: facts.isSenderConfirmed,
    foundInSpam: facts.foundInSpam,
    envelopeSender,
    fromMark,
    fromDomainMark,
    envelopeMark,
    envelopeDomainMark,
  };
}
