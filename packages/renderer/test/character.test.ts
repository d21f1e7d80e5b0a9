// V as a three.js character. None of this needs a GPU.
import { createVObject, layerColors } from '@v/renderer';
import { mountGame } from '@v/resolver';
import { createFigureBuilder, createPoser, skinChunk } from '@v/rig';
import { sampleInstall, sampleItem } from '@v/sample';
import { AnimationMixer, Box3, Object3D, Vector3 } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { expect, test } from 'vitest';

const game = await mountGame(sampleInstall());
const builder = createFigureBuilder();

async function dress(...items) {
  const plan = await game.plan({ gender: 'female', wear: items.map((id) => sampleItem(id)) });
  return builder.build(plan, await game.load(plan), { fit: 'off' });
}

const [bare, booted] = [await dress(), await dress('Boots')];

async function show(figure) {
  const v = createVObject();
  await v.update(figure);
  return v;
}

const meshesOf = (object) => object.getObjectsByProperty('isMesh', true);

/** The furthest that three.js puts a vertex from where the rig alone does, in metres. */
function strayFrom(v, clip, seconds) {
  const poser = createPoser(v.figure);
  poser.pose(clip, seconds);
  v.object.updateMatrixWorld(true);
  let most = 0;
  for (const part of v.parts) {
    for (const mesh of meshesOf(v.object.getObjectByName(part.id))) {
      const { positions } = skinChunk(mesh.geometry.chunk, poser.skinMatrices(part));
      for (let vertex = 0; vertex < positions.length / 3; vertex += 23) {
        const [x, y, z] = positions.subarray(3 * vertex);
        const drawn = mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3()));
        most = Math.max(most, drawn.distanceTo(new Vector3(x, z, -y)));
      }
    }
  }
  return most;
}

function play(v, clip, seconds) {
  const mixer = new AnimationMixer(v.object);
  mixer.clipAction(v.getClip(clip)).play();
  return mixer.update(seconds);
}

test('she is made of named bones and skinned meshes, which stand where the rig puts them', async () => {
  const v = await show(bare);
  expect(v.bones.map(({ name, isBone }) => isBone && name)).toEqual(bare.skeleton.names);
  expect(
    meshesOf(v.object).every((mesh) => mesh.isSkinnedMesh && mesh.material.isMeshStandardMaterial),
  ).toBe(true);
  expect(strayFrom(v, null)).toBeLessThan(1e-5);
  v.setPose('crouch', 0.4);
  expect(strayFrom(v, 'crouch', 0.4)).toBeLessThan(1e-4);
  expect(new Box3().setFromObject(v.object).max.distanceTo(v.measure().max)).toBeLessThan(0.02);
  expect(() => v.getBone('Tail')).toThrow(expect.objectContaining({ code: 'unknown-bone' }));
  expect(() => v.getClip('cartwheel')).toThrow(/no clip named "cartwheel". This V has .*crouch/);
});

test('a mixer moves the main joints, and one call the helper joints', async () => {
  const v = await show(bare);
  expect(v.object.animations).toBe(v.clips);
  play(v, 'arms_up', 0.5);
  expect(strayFrom(v, 'arms_up', 0.5)).toBeGreaterThan(0.003);
  v.solveHelpers();
  expect(strayFrom(v, 'arms_up', 0.5)).toBeLessThan(0.001);
});

test('a mixer, its pose and a prop outlast a change of outfit', async () => {
  const v = await show(bare);
  const prop = new Object3D();
  v.getBone('RightHand').add(prop);
  const mixer = play(v, 'stride', 0.2);
  v.solveHelpers();
  const held = prop.getWorldPosition(new Vector3());
  await v.update(null);
  await v.update({ ...booted, skeleton: { ...booted.skeleton, key: 'with joints of its own' } });
  expect(prop.getWorldPosition(new Vector3())).toEqual(held);
  expect(strayFrom(v, 'stride', 0.2)).toBeLessThan(0.001);
  mixer.update(0.3);
  v.solveHelpers();
  expect(strayFrom(v, 'stride', 0.5)).toBeLessThan(0.001);
});

test('flags outlast a change of outfit, and reach new garments', async () => {
  const v = await show(bare);
  const hair = () =>
    meshesOf(v.object.getObjectByName(v.parts.find(({ id }) => id.includes('hair')).id))[0];
  v.object.traverse((object) => {
    Object.assign(object, { castShadow: false, renderOrder: 3 }).layers.set(2);
    if (object.material) object.material.fog = false;
  });
  Object.assign(hair(), { visible: false, castShadow: true }).userData.mine = 1;
  for (const change of [() => v.update(booted), () => v.setDisplay({ mode: 'layers' })]) {
    await change();
    for (const mesh of meshesOf(v.object)) {
      const isHair = mesh === hair();
      const { castShadow, receiveShadow, renderOrder, layers, visible, material } = mesh;
      expect([castShadow, receiveShadow, renderOrder, layers.mask, visible, material.fog]).toEqual([
        isHair,
        true,
        3,
        4,
        !isHair,
        false,
      ]);
    }
    expect(hair().userData).toEqual({ mine: 1 });
  }
});

test('a tint and a fade reach new garments, and glass still blends', async () => {
  const v = await show(bare);
  const materials = () => meshesOf(v.object).map(({ material }) => material);
  for (const material of materials())
    material.setValues({ emissive: 0x0000ff, opacity: 0.5, transparent: true });
  await v.update(await dress('Glasses'));
  const looks = materials().map((m) => `${m.emissive.getHex()} ${m.opacity} ${m.transparent}`);
  expect([...new Set(looks)]).toEqual(['255 0.5 true']);
  expect(new Set(materials().map(({ emissive }) => emissive)).size).toBe(looks.length);
  expect(materials().some(({ depthWrite }) => !depthWrite)).toBe(true);
});

test('a clone has bones of its own', async () => {
  const v = await show(bare);
  const twin = clone(v.object);
  v.setPose('crouch');
  twin.updateMatrixWorld(true);
  expect(new Box3().setFromObject(twin).max.y).toBeGreaterThan(v.measure().max.y + 0.1);
});

test('a garment keeps its layer colour whatever else is worn, and whatever its score', async () => {
  const planned = async (...items) =>
    (await game.plan({ wear: items.map((id) => sampleItem(id)) })).parts;
  const outfit = await planned('TShirt', 'Jacket', 'Trousers', 'Boots');
  const colors = layerColors(outfit);
  for (const { id, score, ...part } of await planned('Jacket')) {
    if (colors.has(id))
      expect(layerColors([{ ...part, id, score: score - 1000 }]).get(id)).toBe(colors.get(id));
  }
  const worn = outfit.filter(({ section }) => section === 'item');
  expect(new Set(worn.map(({ id }) => colors.get(id))).size).toBeGreaterThanOrEqual(4);
});

test('one item can be shown alone, but covered skin brings its covers', async () => {
  const v = await show(booted);
  const idsOf = (test) => booted.parts.filter(({ planned }) => test(planned)).map(({ id }) => id);
  const shown = async (only) => (await v.setDisplay({ only }), v.parts.map(({ id }) => id));
  const boots = idsOf(({ owner }) => owner === sampleItem('Boots'));
  expect([await shown(boots), v.measure().max.y < 0.7]).toEqual([boots, true]);
  expect(await shown(idsOf(({ censor }) => censor === 'covered'))).toEqual(
    idsOf(({ censor }) => censor),
  );
});
