import type { Language } from '@mailwarden/validation';
import type { Random } from './random.ts';

export type Details = Readonly<Record<string, string>>;

const vocabulary: Record<Language, Record<string, readonly string[]>> = {
  en: {
    project: ['Aurora', 'Harbour Light', 'Firefly', 'Beacon 2', 'Nightjar', 'Solstice'],
    product: ['brass fittings', 'LED modules', 'glass shades', 'solar panels', 'gift boxes'],
    city: ['Edinburgh', 'Paris', 'Tokyo', 'Rotterdam', 'Lisbon', 'Manchester'],
    weekday: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'],
  },
  fr: {
    project: ['Aurore', 'Luciole', 'Phare 2', 'Solstice', 'Belle-Île', 'Crépuscule'],
    product: ['douilles en laiton', 'modules LED', 'abat-jour', 'panneaux solaires', 'coffrets'],
    city: ['Lyon', 'Nantes', 'Londres', 'Bordeaux', 'Genève', 'Tokyo'],
    weekday: ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi'],
  },
  ja: {
    project: ['あかつき', 'ほたる', '灯台2号', 'オーロラ', '月あかり', 'こもれび'],
    product: ['真鍮金具', 'LEDモジュール', '和紙シェード', 'ソーラーパネル', '化粧箱'],
    city: ['大阪', '札幌', '福岡', '金沢', '名古屋', '仙台'],
    weekday: ['月曜日', '火曜日', '水曜日', '木曜日', '金曜日'],
  },
};

function money(units: number, language: Language): string {
  const grouped = (value: number, separator: string): string =>
    String(value).replace(/\B(?=(?:\d{3})+$)/g, separator);
  // Not `Intl`, whose output changes between Node versions and would change the bytes.
  const amounts = {
    en: `£${grouped(units, ',')}.00`,
    fr: `${grouped(units, ' ')},00 €`,
    ja: `${grouped(units * 100, ',')}円`,
  };
  return amounts[language];
}

/** The random details that make one use of a script differ from the next. */
export function drawDetails(random: Random, language: Language): Details {
  const words = Object.entries(vocabulary[language]).map(([key, all]) => [key, random.pick(all)]);
  return {
    ...Object.fromEntries(words),
    number: String(random.integer(10_000, 99_999)),
    count: String(random.integer(3, 24)),
    time: `${random.integer(9, 17)}:${random.pick(['00', '15', '30', '45'])}`,
    amount: money(random.integer(400, 9000), language),
    price: money(random.integer(12, 180), language),
    token: random.hex(12),
  };
}

export function fillIn(template: string, details: Details): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, key: string) => {
    const value = details[key];
    if (value === undefined) throw new Error(`Nothing fills ${placeholder}`);
    return value;
  });
}
