import { hasPrefix } from './bytes.ts';

const extensionsByKind = {
  // `com` is omitted: far more files are named after a domain, and a real .com is detected by its
  // content.
  program: 'bat chm cmd cpl exe hta iqy jse lnk msc msi pif scr vbe vbs wsf xll',
  /** Scripts can run too, but software developers send them to each other. */
  script: 'jar js ps1',
  /** These files do not run by themselves, but can contain or point to a program. */
  carrier: 'dll img iso one reg url vhd vhdx',
};

export type RunnableKind = keyof typeof extensionsByKind;

const kinds = new Map(
  Object.entries(extensionsByKind).flatMap(([kind, list]) =>
    list.split(' ').map((extension) => [extension, kind as RunnableKind]),
  ),
);

export const runnableKindOf = (extension: string): RunnableKind | undefined => kinds.get(extension);

export function hasProgramContent(content: Buffer): boolean {
  // A text may begin with "MZ" as well, but holds no zero byte.
  const isWindowsProgram = hasPrefix(content, 'MZ') && content.subarray(0, 64).includes(0);
  return isWindowsProgram || hasPrefix(content, '\x7fELF');
}
