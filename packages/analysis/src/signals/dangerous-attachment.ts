import type { OpenedFile } from '../attachments/open-files.ts';
import { type Evidence, isFromColleague } from '../evidence.ts';
import { lastExtensions } from '../files/extensions.ts';
import { hasProgramContent, runnableKindOf } from '../files/programs.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';

const documents = new Set(
  'csv doc docx gif jpeg jpg mp3 mp4 pdf png ppt pptx rtf txt wav xls xlsx zip'.split(' '),
);
/** The character that reverses the text after it, so that `fdp.exe` shows as `exe.pdf`. */
const rightToLeftOverride = '\u202e';
const maxFilesOfDropper = 4;

/** A project is packed with its scripts and tools. A dropper comes alone, or with a decoy. */
function isPartOfProject({ depth }: OpenedFile, { files }: Evidence): boolean {
  return depth > 0 && files.length > maxFilesOfDropper;
}

function judge(file: OpenedFile, evidence: Evidence): Finding[] {
  const filename = file.name;
  const { last, previous } = lastExtensions(filename);
  const kind = runnableKindOf(last);
  const canRun = kind !== undefined;
  const isInProject = isPartOfProject(file, evidence);

  // A project may well have a `jquery.csv.js`.
  const hasDecoyName = documents.has(previous) && !(isInProject && kind !== 'program');
  if (canRun && (hasDecoyName || filename.includes(rightToLeftOverride))) {
    return [finding('disguisedAttachment', { filename, extension: last }, { malware: decisive })];
  }
  const isProgram = hasProgramContent(file.content);
  if (isProgram && documents.has(last)) {
    return [finding('programAsDocument', { filename }, { malware: decisive })];
  }
  if (!canRun && !isProgram) return [];
  const isDangerous = kind === 'program' || (file.depth > 0 && last === 'js');
  const isPlausible = !isDangerous || isInProject || isFromColleague(evidence);
  return [finding('executableAttachment', { filename }, { malware: isPlausible ? 60 : decisive })];
}

/** A file that runs when it is opened, above all one that hides it. */
export function dangerousAttachment(evidence: Evidence): Finding[] {
  return strongest(evidence.files.flatMap((file) => judge(file, evidence)));
}
