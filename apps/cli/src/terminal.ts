import { terminalTexts } from '@mailwarden/locales/terminal';
import { chooseLanguage } from '@mailwarden/validation';
import { createInstance } from 'i18next';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof terminalTexts.en };
  }
}

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const language = chooseLanguage(LC_ALL, LC_MESSAGES, LANG);

/** The command's texts, in the language of the terminal. */
export const t = await createInstance().init({
  lng: language,
  resources: { [language]: { translation: terminalTexts[language] } },
  interpolation: { escapeValue: false },
});

/**
 * Mail is untrusted text: a control character in it could redraw the terminal or reverse the line.
 */
function toInertText(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(line: string): void {
  process.stdout.write(`${toInertText(line)}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`mailwarden: ${toInertText(line)}\n`);
}
