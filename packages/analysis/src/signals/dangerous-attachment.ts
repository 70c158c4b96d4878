import { type Evidence, isFromColleague } from '../evidence.ts';
import { hasPrefix } from '../files/bytes.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';

function extensions(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

const programs = extensions('bat cmd cpl exe hta jse lnk msi pif scr vbe vbs wsf xll');
/** These can run too, but people who work with software send them to each other. */
const technicalFiles = extensions('dll img iso jar js ps1 reg');
const documents = extensions(
  'csv doc docx gif jpeg jpg mp3 mp4 pdf png ppt pptx rtf txt wav xls xlsx zip',
);
/** Reverses the text after it, so that `fdp.exe` shows as `exe.pdf`. */
const rightToLeftOverride = '\u202e';

function hasProgramContent(content: Buffer): boolean {
  // A text may begin with "MZ" as well, but holds no zero byte.
  const isWindowsProgram = hasPrefix(content, 'MZ') && content.subarray(0, 64).includes(0);
  return isWindowsProgram || hasPrefix(content, '\x7fELF');
}

/** The last extension and the one before it. Windows ignores dots and spaces at the end. */
function lastExtensions(filename: string): { last: string; previous: string } {
  const parts = filename
    .toLowerCase()
    .split('.')
    .slice(1)
    .map((part) => part.replace(/[\s_\p{Cf}]/gu, ''))
    .filter((part) => part !== '');
  return { last: parts.at(-1) ?? '', previous: parts.at(-2) ?? '' };
}

function judge(file: AttachedFile, evidence: Evidence): Finding[] {
  const filename = file.filename ?? file.contentType;
  const { last, previous } = lastExtensions(filename);
  const canRun = programs.has(last) || technicalFiles.has(last);

  if (canRun && (documents.has(previous) || filename.includes(rightToLeftOverride))) {
    // The override is spelled out, or it would reverse the sentence that reports it.
    const params = {
      filename: filename.replaceAll(rightToLeftOverride, '[U+202E]'),
      extension: last,
    };
    return [finding('disguisedAttachment', params, { malware: decisive })];
  }
  const isProgram = hasProgramContent(file.content);
  if (isProgram && documents.has(last)) {
    return [finding('programAsDocument', { filename }, { malware: decisive })];
  }
  if (!canRun && !isProgram) return [];
  const isPlausible = !programs.has(last) || isFromColleague(evidence);
  return [finding('executableAttachment', { filename }, { malware: isPlausible ? 60 : decisive })];
}

/** An attachment that runs when it is opened, above all one that hides it. */
export function dangerousAttachment(evidence: Evidence): Finding[] {
  return strongest(evidence.message.attachments.flatMap((file) => judge(file, evidence)));
}
