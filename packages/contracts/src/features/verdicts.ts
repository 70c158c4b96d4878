import { fraudTypes, lowPriorityClasses, spamLevels, verdicts } from '@mailwarden/domain';
import { z } from 'zod';
import { byId } from '../by-id.ts';
import { timestamp } from '../log.ts';
import { mutation, query } from '../operation.ts';

const classification = z.object({
  verdict: z.enum(verdicts),
  fraudType: z.enum(fraudTypes).nullable(),
  spamLevel: z.enum(spamLevels).nullable(),
  lowPriorityClass: z.enum(lowPriorityClasses).nullable(),
});

const correction = z.object({
  original: classification.describe('What the analysis had concluded.'),
  correctedBy: z.string(),
  correctedAt: timestamp,
  isLearned: z.boolean().describe('False when the message could no longer be read.'),
});
export type Correction = z.infer<typeof correction>;

const latestCorrection = z.object({ correction: correction.nullable() });

export const verdictsContract = {
  getCorrection: query({
    summary: 'Read who corrected the verdict of a message, if anyone did',
    permission: 'emails.read',
    path: '/emails/{id}/correction',
    input: byId,
    output: latestCorrection,
    errors: ['NOT_FOUND'],
  }),
  correct: mutation({
    summary: 'Correct the verdict of a message. Giving the original one withdraws the correction',
    permission: 'verdicts.correct',
    method: 'PUT',
    path: '/emails/{id}/correction',
    input: byId.extend({
      verdict: z.enum(verdicts),
      fraudType: z.enum(fraudTypes).nullish().describe('Read for spear phishing only.'),
      spamLevel: z.enum(spamLevels).nullish().describe('Read for spam only. Medium by default.'),
      lowPriorityClass: z.enum(lowPriorityClasses).nullish().describe('Newsletter by default.'),
      seenVerdict: z
        .enum(verdicts)
        .optional()
        .describe('Refuses if the verdict is another by now.'),
    }),
    output: latestCorrection,
    errors: ['NOT_FOUND', 'EDIT_CONFLICT'],
  }),
};
