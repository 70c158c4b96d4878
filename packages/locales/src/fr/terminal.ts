import { cli } from './cli.ts';
import { fraudTypes } from './fraud-types.ts';
import { mailProblems } from './mail-problems.ts';
import { reasons } from './reasons.ts';
import { verdicts } from './verdicts.ts';

/** The command's texts. */
export const texts = { cli, fraudTypes, mailProblems, reasons, verdicts };
