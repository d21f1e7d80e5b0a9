// Ways to change the coat. Each is a function of the mod.
import { writeMaterialResource, writeMesh, writeMorphTarget } from '@v/formats/write';
import {
  archive,
  FEMALE,
  folder,
  material,
  mesh,
  shaped,
  toMesh,
  tube,
  wornOn,
} from '@v/test-support/coat';

export const all =
  (...changes) =>
  (mod) =>
    changes.forEach((change) => change(mod));

export const without = (path) => (mod) => delete mod.resources[path];

export const set = (object, values) => (mod) =>
  Object.assign(mod[object] ?? mod.resources[object], values);

export const tagged = (...visualTags) => set('definition', { visualTags });

export const geometry = (path) => set('drawable', { geometry: path });

export const overriding = (override, partResource = 'coat\\part.ent') =>
  set('definition', { partsOverrides: [{ partResource, componentsOverrides: [override] }] });

export const second = (values) => (mod) =>
  (mod.part.components[1] = { ...mod.component, name: 'i1_belt', id: 1004n, ...values });

export const rival = (name) => (mod) =>
  (mod.others = [
    folder('rival', {
      [`archive/pc/mod/${name}.archive`]: archive({ 'coat\\blue.mi': material() }),
    }),
  ]);

export const stale = (entityName) => (mod) =>
  (mod.files['r6/tweaks/a.yaml'] =
    `Items.coat_red:\n  $base: Items.GenericOuterChestClothing\n  entityName: ${entityName}\n`);

export const byVariant = (mod) => {
  mod.drawable.geometry = '*coat\\meshes\\{variant}_{gender}_{body}.mesh';
  for (const colour of ['red', 'blue']) {
    mod.resources[`coat\\meshes\\${colour}_w_base_body.mesh`] = mesh('female');
    mod.resources[`coat\\meshes\\${colour}_m_base_body.mesh`] = mesh('male');
  }
};

export const templated = (mod) => {
  mod.resources['coat\\red.mi'] = material();
  Object.assign(mod.resources[FEMALE], {
    appearances: { red: ['red@cloth'], blue: [] },
    materials: { '@cloth': material('*coat\\{material}.mi') },
  });
};

export const marked =
  (marker, target = 'player_wa.ent') =>
  (mod) => {
    mod.resources['coat\\body.ent'] = { components: [{ name: `Body:${marker}` }] };
    mod.xl = `${mod.xl.split('    coat\\body')[0]}    coat\\body.ent: [${target}]\nplayer:\n  bodyTypes: [Lush]\n`;
  };

export const morphed =
  (chunks, move = 0.01) =>
  (mod) => {
    const morphs = [
      { name: 'big_breast', vertices: Uint32Array.of(0), positions: Float32Array.of(0, move, 0) },
    ];
    const shape = toMesh(
      mesh(
        'female',
        chunks.map((chunk) => ({ ...chunk, morphs })),
      ),
    );
    mod.resources['coat\\coat.morphtarget'] = writeMorphTarget(shape, {
      baseMesh: FEMALE,
      targets: [{ name: 'big', region: 'breast' }],
    });
  };

export const neighbour = (values) => (mod) => {
  mod.rows[1] = { name: 'trousers', path: 'coat\\root.ent' };
  mod.root.appearances[1] = {
    name: 'trousers_',
    appearanceResource: 'coat\\coat.app',
    appearanceName: '',
  };
  mod.definitions[1] = { name: 'trousers_', partsValues: ['coat\\trousers.ent'] };
  const drawable = { geometry: 'base\\characters\\trousers.mesh', skinning: 'root' };
  mod.resources[drawable.geometry] = mesh('female');
  mod.resources['coat\\trousers.ent'] = {
    components: [{ name: 'l1_trousers', id: 2002n, drawable, ...values }],
  };
  mod.files['r6/tweaks/trousers.yaml'] =
    'Items.trousers:\n  $base: Items.GenericLegClothing\n  entityName: trousers\n  appearanceName: trousers_!red\n';
};

export const headband = all(
  wornOn('Head', 'h1_band'),
  shaped(() => tube({ radius: 0.11, from: 1.6, to: 1.63, joint: 2 })),
);

export const visor = all(
  wornOn('Face', 'f1_visor'),
  shaped(() => tube({ radius: 0.11, from: 1.66, to: 1.72, joint: 2 })),
);

export const shoes = wornOn('Foot', 's1_shoes');

export const sleeved = shaped(() => tube({ squeeze: 0.008, joint: 1 }));

export const changed = (change) =>
  shaped(() => {
    const chunk = tube({ squeeze: 0.008 });
    return { ...chunk, ...change(chunk) };
  });

export const texture = (isGamma) =>
  writeMaterialResource({
    kind: 'texture',
    texture: { format: 'rgba8', width: 1, height: 1, isGamma, mips: [new Uint8Array(4)] },
  });

export const textured = (parameter, isGamma) => (mod) => {
  mod.resources['coat\\map.xbm'] = texture(isGamma);
  mod.resources['coat\\blue.mi'] = material(undefined, { [parameter]: 'coat\\map.xbm' });
};

/** Our writer stores only finite half floats, so the largest one is overwritten afterwards. */
export function notANumber(mod) {
  const draft = mod.resources[FEMALE];
  draft.chunks[0].garment.offsets.fill(1e9, 0, 3);
  const materials = new Map(Object.entries(draft.materials));
  const bytes = Buffer.from(writeMesh(toMesh(draft), { materials }));
  bytes.write('007e', bytes.indexOf('ff7bff7bff7b', 0, 'hex'), 'hex');
  mod.resources[FEMALE] = new Uint8Array(bytes);
}
