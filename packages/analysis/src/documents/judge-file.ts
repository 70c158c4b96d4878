import { hasProgramContent, runnableKindOf } from '../files/programs.ts';
import { extensionOf } from './file-types.ts';
import type { Embedded, Findings } from './findings.ts';
import type { FileCode, FileInspection, FileReason } from './types.ts';

/** What a macro needs to fetch or start a payload, and a business macro seldom does. */
const attackTools =
  /\b(?:powershell|mshta|certutil|bitsadmin|regsvr32|rundll32|URLDownloadToFile[AW]?|VirtualAlloc(?:Ex)?|CreateRemoteThread|Win32_Process)\b|\bEXEC\(/i;
const interpreters = /\b(?:cmd|powershell|mshta|[cw]script|regsvr32|rundll32|certutil|msiexec)\b/i;

/**
 * Whether an embedded file's name is a program's. Scripts count, since nobody embeds one honestly.
 */
function isProgramName(name: string): boolean {
  const kind = runnableKindOf(extensionOf(name));
  return kind === 'program' || kind === 'script';
}

const convicting: FileReason[] = ['macroAttacks', 'startsProgram', 'embedsProgram'];

function isProgram({ name, content }: Embedded): boolean {
  return isProgramName(name) || (Buffer.isBuffer(content) && hasProgramContent(content));
}

function startsProgram({ kind, source }: FileCode): boolean {
  const isCommand = interpreters.test(source);
  return kind === 'launch' ? isCommand || isProgramName(source) : kind === 'dde' && isCommand;
}

/** The evidence for each reason, or undefined where the reason does not apply. */
function evidenceOf({ code, lists, embedded }: Findings): Record<FileReason, string | undefined> {
  const macros = code.filter(({ kind }) => kind === 'vba' || kind === 'xlm');
  const [action] = lists.automaticActions;
  const tool = macros.map(({ source }) => attackTools.exec(source)?.[0]).find(Boolean);
  return {
    macroAttacks: action && tool && `${action}, ${tool}`,
    startsProgram: code.find(startsProgram)?.source,
    embedsProgram: embedded.find(isProgram)?.name,
    macros: macros[0] && '',
    javascript: code.some(({ kind }) => kind === 'javascript') ? '' : undefined,
    automaticAction: action,
    remoteTemplate: [...lists.remoteTemplates][0],
    dde: code.find(({ kind }) => kind === 'dde')?.source,
  };
}

/**
 * A document's verdict. Code that can run is suspicious, and only code that attacks is malicious.
 */
export function judgeFile(findings: Findings): Pick<FileInspection, 'verdict' | 'reasons'> {
  const reasons = Object.entries(evidenceOf(findings)).flatMap(([code, evidence]) =>
    evidence === undefined
      ? []
      : { code: code as FileReason, evidence: [...evidence].slice(0, 200).join('') },
  );
  if (reasons.some(({ code }) => convicting.includes(code))) return { verdict: 'malware', reasons };
  if (reasons.length > 0) return { verdict: 'suspicious', reasons };
  return { verdict: findings.gaps.length > 0 ? 'notFullyScanned' : 'clean', reasons };
}
