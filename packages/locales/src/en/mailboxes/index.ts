import { mailboxes } from './mailboxes.ts';
import { protectionOffer } from './protection-offer.ts';

export const texts = { mailboxes, protectionOffer };
