import { compoundFile } from '../../testing/compound-file.ts';
import { join } from './build-documents.ts';
import type { Case } from './case.ts';
import { oleCases } from './ole-cases.ts';
import { openXmlCases } from './open-xml-cases.ts';
import { pdfCases } from './pdf-cases.ts';

export const cases: Case[] = [
  ...pdfCases,
  ...openXmlCases,
  ...oleCases,
  ['text', join('Hello'), { type: null, verdict: 'notFullyScanned' }],
  [
    'a compound file of another program',
    compoundFile({ Catalog: join('x') }),
    { type: null, isFullyRead: false },
  ],
];
