import { addOns } from './add-ons.ts';
import { commands } from './commands.ts';
import { emails } from './emails.ts';
import { errors } from './errors.ts';
import { fraudTypes } from './fraud-types.ts';
import { logs } from './logs.ts';
import { mailProblems } from './mail-problems.ts';
import { mailTerms } from './mail-terms.ts';
import { pages } from './pages.ts';
import { protectionMode } from './protection-mode.ts';
import { session } from './session.ts';
import { shell } from './shell.ts';
import { ui } from './ui.ts';
import { verdicts } from './verdicts.ts';
import { workspaces } from './workspaces.ts';

/** The texts that every page may use. Those of an area are fetched with its pages. */
export const texts = {
  addOns,
  commands,
  emails,
  errors,
  fraudTypes,
  logs,
  mailProblems,
  mailTerms,
  pages,
  protectionMode,
  session,
  shell,
  ui,
  verdicts,
  workspaces,
};
