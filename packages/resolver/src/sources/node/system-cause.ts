const CAUSES = new Map([
  ['ENOENT', 'no such file or folder'],
  ['EISDIR', 'it is a folder, not a file'],
  ['ENOTDIR', 'part of the path is a file, not a folder'],
  ['EACCES', 'permission denied'],
  ['EPERM', 'permission denied'],
  ['EBUSY', 'another program is using it'],
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
]);

/** In plain words, the cause that a file system's error code stands for, if it is a common one. */
export const systemCause = (code: string | undefined): string | undefined => CAUSES.get(code ?? '');
