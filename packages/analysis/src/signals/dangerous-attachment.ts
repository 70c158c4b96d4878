import { lastExtensions } from '../attachments/file-kinds.ts';
import type { OpenedFile } from '../attachments/open-files.ts';
import { type Evidence, isFromColleague } from '../evidence.ts';
import { hasPrefix } from '../files/bytes.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';

function extensions(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

const programs = extensions('bat chm cmd cpl exe hta iqy jse lnk msc msi pif scr vbe vbs wsf xll');
/** These can run too, but people who work with software send them to each other. */
const technicalFiles = extensions('dll img iso jar js one ps1 reg url vhd vhdx');
const documents = extensions(
  'csv doc docx gif jpeg jpg mp3 mp4 pdf png ppt pptx rtf txt wav xls xlsx zip',
);
/** Reverses the text after it, so that `fdp.exe` shows as `exe.pdf`. */
const rightToLeftOverride = '\u202e';
const maxFilesOfDropper = 4;

function hasProgramContent(content: Buffer): boolean {
  // A text may begin with "MZ" as well, but holds no zero byte.
  const isWindowsProgram = hasPrefix(content, 'MZ') && content.subarray(0, 64).includes(0);
  return isWindowsProgram || hasPrefix(content, '\x7fELF');
}

/** A project is packed with its scripts and tools. A dropper comes alone, or with a decoy. */
function isPartOfProject({ depth }: OpenedFile, { files }: Evidence): boolean {
  return depth > 0 && files.length > maxFilesOfDropper;
}

function judge(file: OpenedFile, evidence: Evidence): Finding[] {
  const filename = file.name;
  const { last, previous } = lastExtensions(filename);
  const canRun = programs.has(last) || technicalFiles.has(last);
  const isInProject = isPartOfProject(file, evidence);

  // A project may well have a `jquery.csv.js`.
  const hasDecoyName = documents.has(previous) && !(isInProject && technicalFiles.has(last));
  if (canRun && (hasDecoyName || filename.includes(rightToLeftOverride))) {
    return [finding('disguisedAttachment', { filename, extension: last }, { malware: decisive })];
  }
  const isProgram = hasProgramContent(file.content);
  if (isProgram && documents.has(last)) {
    return [finding('programAsDocument', { filename }, { malware: decisive })];
  }
  if (!canRun && !isProgram) return [];
  const isDangerous = programs.has(last) || (file.depth > 0 && last === 'js');
  const isPlausible = !isDangerous || isInProject || isFromColleague(evidence);
  return [finding('executableAttachment', { filename }, { malware: isPlausible ? 60 : decisive })];
}

/** A file that runs when it is opened, above all one that hides it. */
export function dangerousAttachment(evidence: Evidence): Finding[] {
  return strongest(evidence.files.flatMap((file) => judge(file, evidence)));
}
