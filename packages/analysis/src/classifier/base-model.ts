import weights from './base-model.json' with { type: 'json' };
import type { TokenModel } from './token-model.ts';

/** Written by `npm run train:classifier`. */
export const baseModel: TokenModel = new Map(weights as [string, number][]);
