import type { Decompress, XlFile, YamlNode } from '@v/formats';
import type { Depot } from '../depot/depot.js';
import type { Note } from '../notes.js';
import type { Tweaks } from '../tweaks/tweaks.js';
import type { UnpackTools } from './download/unpacking.js';
import type { FileMap, SourceEntry, SourceFile, SourceFolder } from './files.js';

/** A mod folder that a manager lays over the game folder. */
export interface Overlay {
  readonly name: string;
  readonly folder: SourceFolder;
}

/** What to mount. Later kinds win: `mods` over `overlays` over `game`. */
export interface InstallSources {
  /** The folder that holds `archive/pc/content`. */
  readonly game?: SourceFolder | FileMap;
  /** Resources of the game by depot path, in no archive. Every archive wins over them. */
  readonly resources?: SourceFolder | FileMap;
  /** A mod manager's enabled mods, highest priority first. */
  readonly overlays?: readonly Overlay[];
  /** Packed mod folders, WolvenKit projects, downloads or `.archive` files. The last one wins. */
  readonly mods?: readonly SourceEntry[];
  readonly unpackTools?: UnpackTools;
  /** What went wrong in finding these sources, to pass on with the install's own notes. */
  readonly notes?: readonly Note[];
  /** The files that these sources were found from, such as a mod manager's list. */
  readonly watchPaths?: readonly string[];
  /** Where a mod manager keeps its settings, profiles and mods, enabled or not. */
  readonly managerFolders?: readonly string[];
}

export interface Progress {
  readonly step: 'files' | 'archives' | 'xl' | 'tweaks';
  readonly done: number;
  readonly total: number;
}

export interface InstallOptions {
  readonly decompress?: Decompress;
  readonly onProgress?: (progress: Progress) => void;
  /** What to call the game's own archives, when they are a stand-in's and their names would mislead. */
  readonly contentName?: string;
}

/** An `.xl` or tweak file. */
export interface ControlFile {
  /** Its location, as notes give it. */
  readonly file: string;
  /** The mod that it belongs to, where that is known. */
  readonly mod?: string;
  /** Its YAML tree, with lines. */
  yaml(): YamlNode;
}

export interface MountedXl extends ControlFile {
  readonly xl: XlFile;
}

/** One of the `mods` that were asked for. Its name is the `mod` of its containers and files. */
export interface MountedMod {
  readonly name: string;
  readonly location: string;
  readonly layout: 'packed' | 'project' | 'archive';
}

/** A game and its mods, mounted: which bytes a path means, and which values a record has. */
export interface Install {
  readonly depot: Depot;
  readonly tweaks: Tweaks;
  /** In ArchiveXL's load order. A file that does not parse is left out, with a note. */
  readonly xlFiles: readonly MountedXl[];
  /** In TweakXL's load order, likewise. */
  readonly tweakFiles: readonly ControlFile[];
  readonly mods: readonly MountedMod[];
  /** What was found. */
  readonly found: {
    /** The game folder's location. */
    readonly game?: string;
    /** The location of the compiled TweakDB in use. */
    readonly tweakDb?: string;
    /** Phantom Liberty's archives are mounted. */
    readonly ep1: boolean;
    readonly archiveXl: boolean;
    readonly tweakXl: boolean;
    readonly equipmentEx: boolean;
    readonly vortex: boolean;
    /** The number of mod manager overlays. */
    readonly overlays: number;
    /** Deployed REDmods, in load order. */
    readonly redMods: readonly string[];
  };
  /** What went wrong while mounting. */
  readonly notes: readonly Note[];
  readonly decompress?: Decompress;
  /** The winning file at a game-relative path, whatever its letter case. */
  file(path: string): Promise<SourceFile | undefined>;
  /** Locations of the files and folders whose changes matter. Watch folders recursively. */
  readonly watchPaths: readonly string[];
  /** Mounts the same sources again, parsing only the files that have changed. */
  reopen(): Promise<Install>;
}
