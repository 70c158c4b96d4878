import { z } from 'zod';

/** Threat intelligence and investigation, and remote browser isolation. */
export const addOnNames = ['t2i', 'rbi'] as const;
export type AddOnName = (typeof addOnNames)[number];

export const addOnSchema = z.object({ name: z.enum(addOnNames), subscribed: z.boolean() });
export type AddOn = z.infer<typeof addOnSchema>;
