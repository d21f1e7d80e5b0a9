import { getHeapStatistics } from 'node:v8';
import { planLoose } from '@v/body-plan';
import { exportGlb } from '@v/renderer/bake';
import { mountGame } from '@v/resolver';
import { buildFigure, createFigureBuilder, createPoser, measureFigure } from '@v/rig';
import { SAMPLE_OUTFIT, sampleInstall, sampleItem } from '@v/sample';
import { leastMs, report, sideBySide } from './measure.js';
import { gameSizedAnimation } from './rig-graph.js';

const FRAMES = 500;

const nothing = { parts: new Map(), lost: new Map(), resources: new Map() };
const gameSized = buildFigure(planLoose([]), { ...nothing, animation: gameSizedAnimation() });
report({
  name: 'Compile a graph of the game’s size',
  ours: await leastMs(() => createPoser(gameSized), 20),
});

const poser = createPoser(gameSized);
function play() {
  for (let frame = 0; frame < FRAMES; frame++) poser.pose(poser.clips[0].name, frame & 7);
}
report({
  name: 'One frame: clip, graph and matrices of 181 joints',
  ours: (await leastMs(play, 20)) / FRAMES,
  bar: 0.15,
});
const growths = Array.from({ length: 7 }, () => {
  const before = getHeapStatistics().used_heap_size;
  play();
  return Math.abs(getHeapStatistics().used_heap_size - before);
});
report({
  name: 'Heap growth in one frame',
  ours: Math.min(...growths) / FRAMES,
  unit: 'B',
  bar: 16,
});

const game = await mountGame(sampleInstall());
async function load(wear) {
  const plan = await game.plan({ gender: 'female', wear });
  return [plan, await game.load(plan)];
}
const without = (garment) => SAMPLE_OUTFIT.filter((item) => item !== sampleItem(garment));
const dressed = await load(SAMPLE_OUTFIT);

for (const fit of ['off', 'support', 'tailor']) {
  report({
    name: `Build the dressed sample from nothing, fit ${fit}`,
    ours: await leastMs(() => buildFigure(...dressed, { fit })),
  });
}

/** The first time that a builder which has built `before` builds `after`. */
async function change(name, before, after, bar) {
  let least = Infinity;
  for (let run = 0; run < 7; run++) {
    const builder = createFigureBuilder();
    for (const scene of before) builder.build(...scene);
    least = Math.min(least, await leastMs(() => builder.build(...after), 1));
  }
  report({ name, ours: least, bar });
}
const noJacket = await load(without('Jacket'));
await change('Put on gloves', [dressed], await load([...SAMPLE_OUTFIT, sampleItem('Gloves')]), 35);
await change('Put on boots', [await load(without('Boots'))], dressed, 35);
await change('Put on a jacket', [noJacket], dressed, 35);
await change('Go back to an earlier outfit', [dressed, noJacket], dressed, 35);

/** The sample's T-shirt `count` times over, each a layer above the last and 1 mm further out. */
async function shirts(count) {
  const [plan, assets] = await load([sampleItem('TShirt')]);
  const shirt = plan.parts.find(({ component }) => component.startsWith('t1_'));
  const { mesh, materials } = assets.parts.get(shirt.id);
  const parts = new Map(assets.parts);
  const copies = Array.from({ length: count - 1 }, (_, at) => {
    const id = `shirt ${at}`;
    const chunks = mesh.chunks.map((chunk) => ({
      ...chunk,
      positions: chunk.positions.map((value, i) => value + 0.001 * (at + 1) * chunk.normals[i]),
    }));
    parts.set(id, { key: id, meshKey: id, mesh: { ...mesh, chunks }, materials });
    return { ...shirt, id, score: shirt.score + at + 1 };
  });
  return [
    { ...plan, parts: [...plan.parts, ...copies] },
    { ...assets, parts },
  ];
}
const [few, many] = [await shirts(5), await shirts(50)];
for (const fit of ['support', 'tailor']) {
  const building = (scene) => () => buildFigure(...scene, { fit, poses: [] });
  report({
    name: `Build 50 overlapping garments, fit ${fit}`,
    ...(await sideBySide(building(many), building(few), 2)),
    peerName: '5 of them',
    bar: 15,
  });
}

const figure = buildFigure(...dressed);
const crouching = createPoser(figure);
crouching.pose('crouch');
report({
  name: 'Skin the dressed sample and measure its clipping',
  ours: await leastMs(() => measureFigure(figure, { poser: crouching })),
});
for (const textureSize of [256, 1024]) {
  report({
    name: `Export it as a GLB with textures of ${textureSize}`,
    ours: await leastMs(() => exportGlb(figure, { textureSize }), 3),
  });
}
