import type { Person } from '@mailwarden/analysis';
import type { Language } from '@mailwarden/validation';

export interface Employee extends Person {
  /** How a greeting names them. */
  familiarName: string;
  language: Language;
}

export const ownDomain = 'lanternworks.example';
export const reportMailbox = `phishing@${ownDomain}`;

function employee(name: string, mailbox: string, language: Language): Employee {
  const [familiarName = name] = name.split(' ');
  return { name, address: `${mailbox}@${ownDomain}`, familiarName, language };
}

/** The head of each office, whose name fraudsters borrow. */
export const directors: Record<Language, Employee> = {
  en: employee('Margaret Holloway', 'margaret.holloway', 'en'),
  fr: employee('Étienne Marchand', 'etienne.marchand', 'fr'),
  ja: employee('高橋 誠', 'makoto.takahashi', 'ja'),
};

export const staff: readonly Employee[] = [
  employee('Oliver Pembrook', 'oliver.pembrook', 'en'),
  employee('Priya Raman', 'priya.raman', 'en'),
  employee('Daniel Okafor', 'daniel.okafor', 'en'),
  employee('Camille Lefèvre', 'camille.lefevre', 'fr'),
  employee('Inès Benali', 'ines.benali', 'fr'),
  employee('Théo Garnier', 'theo.garnier', 'fr'),
  employee('佐藤 由紀', 'yuki.sato', 'ja'),
  employee('中村 健太', 'kenta.nakamura', 'ja'),
  employee('小林 葵', 'aoi.kobayashi', 'ja'),
];

export const employees: readonly Employee[] = [...Object.values(directors), ...staff];

export const sampleOrganisation: { name: string; domains: string[]; people: Person[] } = {
  name: 'Example Lantern Works',
  domains: [ownDomain],
  people: employees.map(({ name, address }) => ({ name, address })),
};
