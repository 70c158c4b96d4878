/** For each token, the log-odds that a message which has it is spam, in hundredths. */
export type TokenModel = ReadonlyMap<string, number>;

export interface LabelledTokens {
  tokens: ReadonlySet<string>;
  isSpam: boolean;
}

export interface Opinion {
  /** The mean log-odds of the known tokens. Above zero, the text leans towards spam. */
  leaning: number;
  /** The share of the tokens that the model knows. It is low in another language. */
  coverage: number;
}

const minMessages = 4;
/**
 * Only Latin tokens count: the corpus has Asian scripts only in spam, and would bias the model
 * against them.
 */
const latin = /^[!-~£€]+$/;
/** The weight, in messages, of the prior that a token is neutral (Robinson's smoothing). */
const priorStrength = 0.3;
/** Neutral tokens added to every text, so that a few words cannot give an extreme score. */
const neutralTokens = 10;

export function trainTokenModel(messages: readonly LabelledTokens[]): TokenModel {
  const counts = new Map<string, { spam: number; ham: number }>();
  for (const { tokens, isSpam } of messages) {
    for (const token of tokens) {
      const count = counts.get(token) ?? { spam: 0, ham: 0 };
      count[isSpam ? 'spam' : 'ham'] += 1;
      counts.set(token, count);
    }
  }
  const spamTotal = messages.filter(({ isSpam }) => isSpam).length;
  const hamTotal = messages.length - spamTotal;
  const weights = [...counts].flatMap(([token, { spam, ham }]): [string, number][] => {
    const seen = spam + ham;
    const share = spam / spamTotal / (spam / spamTotal + ham / hamTotal);
    const smoothed = (priorStrength / 2 + seen * share) / (priorStrength + seen);
    const weight = Math.round(100 * Math.log(smoothed / (1 - smoothed)));
    return seen >= minMessages && latin.test(token) ? [[token, weight]] : [];
  });
  return new Map(weights.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function classify(model: TokenModel, tokens: ReadonlySet<string>): Opinion {
  let [sum, known] = [0, 0];
  for (const token of tokens) {
    const weight = model.get(token);
    if (weight === undefined) continue;
    sum += weight;
    known += 1;
  }
  return { leaning: sum / 100 / (known + neutralTokens), coverage: known / (tokens.size || 1) };
}

/** The tokens that indicate spam most strongly. */
export function tellingTokens(model: TokenModel, tokens: ReadonlySet<string>): string[] {
  return [...tokens]
    .filter((token) => /^[a-z]{4}/.test(token) && (model.get(token) ?? 0) > 0)
    .sort((a, b) => (model.get(b) ?? 0) - (model.get(a) ?? 0))
    .slice(0, 5);
}
