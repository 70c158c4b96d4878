import { texts as en } from './en/terminal.ts';
import { texts as fr } from './fr/terminal.ts';
import { texts as ja } from './ja/terminal.ts';

export const terminalTexts = { en, fr, ja };
