import type { Material, MaterialResource, Mesh } from '@v/formats';

export type Gender = 'female' | 'male';

/** One component of the sample, and the geometry behind it. */
export interface SamplePart {
  /** The component's name, whose prefix decides its garment score. */
  readonly component: string;
  /** The geometry's path from its folder, without extension. */
  readonly file: string;
  /** The part entity's visual tags: `PlayerBodyPart` or a size. */
  readonly tags: readonly string[];
  /** The names of `mesh().appearances`, known without building the mesh. */
  readonly appearances: readonly string[];
  /** The mesh's shape keys; each `Morph` is named `<name>_<region>`, or `name` with no region. */
  readonly targets: readonly { readonly name: string; readonly region: string }[];
  /** The joint that an unskinned mesh hangs from. Its vertices are in model space. */
  readonly rigidTo?: string;
  /** Builds the geometry on first use. Its chunk materials are keys of `SampleLooks.materials`. */
  readonly mesh: () => Mesh;
}

export type CyberwareKind = 'strong' | 'mantis' | 'launcher' | 'nanowire';

/** The parts of one body. Skin parts have a mesh appearance per skin tone. */
export interface Mannequin {
  /** Eight chunks; the feminine 5 to 7 are the lifted feet. Also has `<tone>_censored`. */
  readonly body: SamplePart;
  /** Feminine only: calves, ankles and feet. */
  readonly flatFeet?: SamplePart;
  /** The body as first person draws it. Also has `<tone>_censored`. */
  readonly firstPersonTorso: SamplePart;
  /** Left and right. */
  readonly arms: readonly SamplePart[];
  /** Hardware that is drawn over `arms` in each holster state. */
  readonly cyberware: Readonly<Record<CyberwareKind, SamplePart>>;
  /** Left and right, each with a shape key for long nails. */
  readonly nails: readonly SamplePart[];
  /** The port in the left wrist. */
  readonly personalLink: SamplePart;
  /** Has two shape keys for each of `eyes`, `nose`, `mouth`, `jaw` and `ear`. */
  readonly head: SamplePart;
  readonly eyes: SamplePart;
  readonly hair: SamplePart;
  /** The underwear that censorship draws over the skin. */
  readonly cover: SamplePart;
  readonly tattoo: SamplePart;
  /** A chunk for each of the creator's two scars. */
  readonly scars: SamplePart;
  readonly piercing: SamplePart;
}

export type SampleArea = 'Head' | 'Face' | 'OuterChest' | 'InnerChest' | 'Legs' | 'Feet' | 'Hands';

/** A wearable item. Each of its part's mesh appearances is a colourway, the first the default. */
export interface SampleGarment {
  /** One word, such as `Jacket`. */
  readonly id: string;
  readonly label: string;
  /** The game's record for the plainest item of this kind, which the colourway `basic` takes. */
  readonly gameRecord?: string;
  /** The game has no `Hands` area: gloves go in an EquipmentEx slot. */
  readonly area: SampleArea;
  /** The item's own visual tags, such as `hide_Hair`. */
  readonly tags: readonly string[];
  readonly parts: Readonly<Record<Gender, SamplePart>>;
}

/** Every material of the sample, and all that they refer to. */
export interface SampleLooks {
  /** By name. */
  readonly materials: ReadonlyMap<string, Material>;
  /** By depot path; each is painted on first use. */
  readonly resources: ReadonlyMap<string, () => MaterialResource>;
}
