import { claimsToBeArchive, isArchive } from '../archives/index.ts';
import type { Allowance } from '../files/allowance.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';
import { type FileKind, kindOf } from './file-kinds.ts';
import { type FileContent, noContent, readFile } from './read-file.ts';

/** An attachment, or a file inside one. */
export interface OpenedFile extends Omit<FileContent, 'inner'> {
  /** The file's path through its containers, such as `invoice.zip/invoice.js`. */
  name: string;
  kind: FileKind;
  content: Buffer;
  /** How many archives and messages lie around it. */
  depth: number;
  /** It is an attached message, or inside one. */
  isForwarded: boolean;
}

const maxDepth = 3;
const containers: readonly FileKind[] = ['archive', 'message', 'invitation'];
/** The unpacking limits for a whole message. */
const unpackingLimits: Allowance = { files: 1000, bytes: 100 * 1024 ** 2 };

/** Whether a file claims to be an archive, but its signature is cut short, corrupt or missing. */
function isBrokenArchive(file: AttachedFile, parent?: OpenedFile): boolean {
  // An entry that could not be unpacked is empty, and its parent already gives the cause.
  if (file.content.length === 0 && parent?.obstacles.length) return false;
  return claimsToBeArchive(file) && !isArchive(file.content);
}

async function open(
  attached: AttachedFile,
  left: Allowance,
  parent?: OpenedFile,
): Promise<OpenedFile[]> {
  const ownName = attached.filename ?? attached.contentType;
  const kind = kindOf(attached);
  const place = {
    name: parent ? `${parent.name}/${ownName}` : ownName,
    kind,
    content: attached.content,
    depth: parent ? parent.depth + 1 : 0,
    isForwarded: kind === 'message' || parent?.isForwarded === true,
  };
  if (place.depth === maxDepth && containers.includes(kind)) {
    return [{ ...place, ...noContent, obstacles: ['tooDeep'] }];
  }
  const { inner, ...content } = await readFile(kind, place, left);
  const file = { ...place, ...content };
  if (isBrokenArchive(attached, parent)) {
    const others = file.obstacles.filter((each) => each !== 'unsupported' && each !== 'damaged');
    file.obstacles = ['damaged', ...others];
  }
  return [file, ...(await openAll(inner, left, file))];
}

async function openAll(
  files: readonly AttachedFile[],
  left: Allowance,
  parent?: OpenedFile,
): Promise<OpenedFile[]> {
  const opened: OpenedFile[][] = [];
  for (const file of files) opened.push(await open(file, left, parent));
  return opened.flat();
}

/** Every attachment, followed by the files inside it. Nothing is run, or written to disk. */
export function openFiles(attachments: readonly AttachedFile[]): Promise<OpenedFile[]> {
  return openAll(attachments, { ...unpackingLimits });
}
