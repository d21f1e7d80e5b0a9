import { Color, CustomBlending, type Material, type Mesh, type Object3D } from 'three';
import type { DrawnPart } from './build-scene.js';

/** What is set on all of V at once, typically with `traverse`. A new garment gets these too. */
const OBJECT_FLAGS = ['castShadow', 'receiveShadow', 'frustumCulled'] as const;
const MATERIAL_FLAGS = [
  'side',
  'wireframe',
  'fog',
  'toneMapped',
  'dithering',
  'envMap',
  'envMapIntensity',
  'clippingPlanes',
  'clipIntersection',
  'clipShadows',
  'shadowSide',
  'color',
  'emissive',
  'emissiveIntensity',
  'opacity',
] as const;
/** Decals and glass blend in ways of their own, so these neither come from them nor go to them. */
const SOLID_FLAGS = ['transparent', 'depthWrite'] as const;

type Flags = Record<string, unknown>;

interface MeshFlags {
  readonly object: Flags;
  readonly material: Flags;
}

const pick = (from: object, names: readonly string[]): Flags =>
  Object.fromEntries(
    names.filter((name) => name in from).map((name) => [name, (from as Flags)[name]]),
  );

const objectFlags = (object: Object3D): Flags => ({
  ...pick(object, OBJECT_FLAGS),
  layerMask: object.layers.mask,
});

const materialOf = (mesh: Mesh): Material => [mesh.material].flat()[0];

const flagNames = (material: Material): string[] =>
  [...MATERIAL_FLAGS, ...(material.blending === CustomBlending ? [] : SOLID_FLAGS)].filter(
    (name) => name in material,
  );

const setFlags = (material: Material, flags: Flags): void =>
  material.setValues(pick(flags, flagNames(material)));

const isSame = (a: unknown, b: unknown): boolean =>
  a instanceof Color && b instanceof Color ? a.equals(b) : a === b;

/** For each flag, the value that most of the list has. */
function majority(list: readonly Flags[]): Flags {
  const commonest = (name: string): unknown => {
    const tally: { value: unknown; count: number }[] = [];
    for (const { [name]: value } of list.filter((flags) => name in flags)) {
      const entry = tally.find((each) => isSame(each.value, value));
      if (entry) entry.count++;
      else tally.push({ value, count: 1 });
    }
    return tally.reduce((best, entry) => (entry.count > best.count ? entry : best)).value;
  };
  const names = new Set(list.flatMap((flags) => Object.keys(flags)));
  return Object.fromEntries([...names].map((name) => [name, commonest(name)]));
}

function* listMeshes(parts: readonly DrawnPart[]): Generator<[key: string, mesh: Mesh]> {
  for (const { part, chunks } of parts) {
    for (const { geometry, meshes } of chunks) {
      for (const [pass, mesh] of meshes.entries())
        yield [`${part.id} ${geometry.chunk.index} ${pass}`, mesh];
    }
  }
}

/**
 * Carries what a user set on V's meshes over to those of the next figure. A mesh gets the flags of
 * the one that it replaces, or else those that most meshes had, or else those of V's own object.
 */
export class UserFlags {
  readonly #root: Object3D;
  #common: MeshFlags = { object: {}, material: {} };
  #own = new Map<string, MeshFlags>();
  #ownOfParts = new Map<string, Flags>();
  /** The `renderOrder` that each mesh was given. Any other is the user's. */
  readonly #givenOrders = new WeakMap<Mesh, number>();

  constructor(root: Object3D) {
    this.#root = root;
  }

  /** Reads the flags of the parts that are about to be replaced. */
  remember(parts: readonly DrawnPart[]): void {
    const meshes = [...listMeshes(parts)];
    if (meshes.length === 0) return;
    const read = meshes.map(([, mesh]) => ({
      object: {
        ...objectFlags(mesh),
        userOrder: mesh.renderOrder === this.#givenOrders.get(mesh) ? undefined : mesh.renderOrder,
      },
      material: pick(materialOf(mesh), flagNames(materialOf(mesh))),
    }));
    this.#common = {
      object: majority(read.map(({ object }) => object)),
      material: majority(read.map(({ material }) => material)),
    };
    const personal = (object: Object3D): Flags => pick(object, ['visible', 'userData']);
    this.#own = new Map(
      meshes.map(([key, mesh], at) => [
        key,
        { ...read[at], object: { ...read[at].object, ...personal(mesh) } },
      ]),
    );
    this.#ownOfParts = new Map(parts.map(({ part, view }) => [part.id, personal(view.node)]));
  }

  /** `orderOf` gives the `renderOrder` of a mesh for which the user chose none. */
  apply(parts: readonly DrawnPart[], orderOf: (mesh: Mesh) => number): void {
    for (const { part, view } of parts) Object.assign(view.node, this.#ownOfParts.get(part.id));
    for (const [key, mesh] of listMeshes(parts)) {
      const { object, material } = this.#own.get(key) ?? this.#common;
      const { layerMask, userOrder, ...flags }: Flags = { ...objectFlags(this.#root), ...object };
      this.#givenOrders.set(mesh, orderOf(mesh));
      Object.assign(mesh, flags, { renderOrder: userOrder ?? orderOf(mesh) });
      Object.assign(mesh.layers, { mask: layerMask });
      setFlags(materialOf(mesh), { ...this.#common.material, ...material });
    }
  }

  /** Gives materials the flags that a new garment's would get. */
  applyCommon(materials: readonly Material[]): void {
    for (const material of materials) {
      setFlags(material, this.#common.material);
      material.needsUpdate = true;
    }
  }
}
