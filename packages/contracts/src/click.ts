import { linkVerdicts } from '@mailwarden/domain';
import { z } from 'zod';
import { linkReasons } from './features/time-of-click.ts';
import { mutation } from './operation.ts';

/** A rewritten link is the public URL, this path and a token. Delivered mail holds it, so it must never change. */
export const clickPath = '/l/';
export const maxLinkTokenLength = 16_000;

/** `open` is the click itself. The others are the buttons of the page that it led to. */
export const clickSteps = ['open', 'continue', 'isolate', 'report'] as const;
export type ClickStep = (typeof clickSteps)[number];

const clickPage = z.object({
  kind: z.enum(['warning', 'blocked', 'handOff', 'reported']),
  url: z.string(),
  verdict: z.enum(linkVerdicts),
  reason: z.enum(linkReasons).nullable(),
  clickId: z.string(),
  offers: z.array(z.enum(clickSteps)),
  header: z.string(),
  footer: z.string(),
});
export type ClickPage = z.infer<typeof clickPage>;

const clickAnswer = z.union([
  z.object({ redirect: z.url({ protocol: /^https?$/ }) }),
  z.object({ page: clickPage }),
]);
export type ClickAnswer = z.infer<typeof clickAnswer>;

/** An upstream call of the click pages. It has no public route, which would bypass their rate limit. */
export const followLink = mutation({
  summary: 'Judge a rewritten link now, log the click, and say where its visitor goes',
  permission: 'public',
  method: 'POST',
  path: '/links/follow',
  input: z.object({
    token: z.string().max(maxLinkTokenLength),
    step: z.enum(clickSteps),
    clickId: z.string().max(100).optional(),
  }),
  output: clickAnswer,
  errors: ['URL_NOT_DECODABLE'],
});
