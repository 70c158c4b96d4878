import { lastExtensions } from '../files/extensions.ts';

/** By the content type of the main part, in lower case. */
const openXmlTypes: Record<string, string> = {
  'wordprocessingml.document.main+xml': 'docx',
  'wordprocessingml.template.main+xml': 'dotx',
  'ms-word.document.macroenabled.main+xml': 'docm',
  'ms-word.template.macroenabledtemplate.main+xml': 'dotm',
  'spreadsheetml.sheet.main+xml': 'xlsx',
  'spreadsheetml.template.main+xml': 'xltx',
  'ms-excel.sheet.macroenabled.main+xml': 'xlsm',
  'ms-excel.template.macroenabled.main+xml': 'xltm',
  'ms-excel.addin.macroenabled.main+xml': 'xlam',
  'ms-excel.sheet.binary.macroenabled.main': 'xlsb',
  'presentationml.presentation.main+xml': 'pptx',
  'presentationml.slideshow.main+xml': 'ppsx',
  'presentationml.template.main+xml': 'potx',
  'ms-powerpoint.presentation.macroenabled.main+xml': 'pptm',
  'ms-powerpoint.slideshow.macroenabled.main+xml': 'ppsm',
  'ms-powerpoint.template.macroenabled.main+xml': 'potm',
  'ms-powerpoint.addin.macroenabled.main+xml': 'ppam',
};

/** Other extensions under which the very same format is saved. */
const aliases: Record<string, string[]> = {
  doc: ['dot'],
  xls: ['xlt', 'xla'],
  ppt: ['pps', 'pot', 'ppa'],
  pdf: ['ai'],
};

export function typeOfMainPart(contentType: string): string | undefined {
  const name = contentType.toLowerCase();
  return Object.entries(openXmlTypes).find(([ending]) => name.endsWith(`.${ending}`))?.[1];
}

export const extensionOf = (filename: string | null): string => lastExtensions(filename ?? '').last;

/**
 * The type of an encrypted Office file. Encryption hides the application, so this goes by the file
 * name.
 */
export function typeOfEncryptedPackage(filename: string | null): string {
  return Object.values(openXmlTypes).find((type) => type === extensionOf(filename)) ?? 'ooxml';
}

export function isWrongExtension(filename: string | null, type: string | null): boolean {
  const extension = extensionOf(filename);
  if (type === null || type === 'ooxml') return false;
  return !['', type, ...(aliases[type] ?? [])].includes(extension);
}
