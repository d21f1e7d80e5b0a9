/** Groups in order of precedence. `given` holds the mods that the caller named. */
export type ContainerGroup = 'given' | 'mod' | 'redmod' | 'bundle' | 'ep1' | 'content';

/** An archive, or a project's folder of loose resources. */
export interface Container {
  readonly kind: 'archive' | 'folder';
  readonly name: string;
  /** Its location, as notes give it. */
  readonly file: string;
  readonly group: ContainerGroup;
  /** The mod that it belongs to, where that is known. */
  readonly mod?: string;
  readonly fileCount: number;
  /** Every resource in it, winner or not. */
  files(): DepotFile[];
}

/** One container's copy of a resource. */
export interface DepotFile {
  readonly hash: bigint;
  readonly container: Container;
  /** Where it lies, if it is a loose file. */
  readonly location?: string;
  /** Text that changes whenever the content may have. */
  stamp(): string;
  /** Its depot path, if the container names it. The game's own archives name nothing. */
  path(): Promise<string | undefined>;
  /** The file as it would lie loose on disk. */
  read(): Promise<Uint8Array>;
  /** At least a CR2W file's objects; its buffers may be cut off. Far cheaper for a mesh. */
  readBody(): Promise<Uint8Array>;
}

/** Which bytes a depot hash means, before any of ArchiveXL's links, copies and patches. */
export interface Depot {
  /** In order of precedence. */
  readonly containers: readonly Container[];
  has(hash: bigint): boolean;
  /** The copy that the game loads. */
  find(hash: bigint): DepotFile | undefined;
  /** Every copy, the winner first. */
  findAll(hash: bigint): DepotFile[];
  /** The path's text, if any container that holds it names it. */
  pathOf(hash: bigint): Promise<string | undefined>;
}
