export type InstallErrorCode =
  'not-found' | 'not-a-game' | 'not-a-mod' | 'not-mo2' | 'choose-option' | 'unreadable';

/** A source that is not what it was given as, or a file that the system will not hand over. */
export class InstallError extends Error {
  override readonly name = 'InstallError';

  constructor(
    readonly code: InstallErrorCode,
    readonly file: string,
    /** The cause alone; `message` adds the file. */
    readonly reason: string,
    /** With `choose-option`: the names that `withOptions` takes. */
    readonly options: readonly string[] = [],
  ) {
    super(`${file}: ${reason}`);
  }
}
