import { mountGame, planAndLoad } from '@v/resolver';
import { buildFigure } from '@v/rig';
import { sampleInstall } from '@v/sample';
import { describe, expect, it } from 'vitest';

const game = await mountGame(sampleInstall());
const female = await planAndLoad({ game, request: { gender: 'female' } });
const male = await planAndLoad({ game, request: { gender: 'male' } });

/** The sample V with each chunk of the parts that have one of these censorship roles changed. */
function build({ plan, assets }, roles = [], change = undefined) {
  const parts = new Map(assets.parts);
  for (const { id, censor } of [...plan.parts, ...plan.standby]) {
    if (!roles.includes(censor)) continue;
    const { mesh, ...rest } = parts.get(id);
    const chunks = mesh.chunks.map((chunk) => ({ ...chunk, ...change(chunk, mesh) }));
    parts.set(id, { ...rest, mesh: { ...mesh, chunks } });
  }
  return buildFigure(plan, { ...assets, parts });
}

const pointOf = (positions, vertex) => positions.subarray(3 * vertex, 3 * vertex + 3);
const fuller = (v, by) =>
  build(v, ['covered', 'twin'], ({ positions, normals }) => ({
    positions: positions.map(
      (value, at) => value + normals[at] * by(pointOf(positions, Math.floor(at / 3))),
    ),
  }));
const cut = (v, isKept) =>
  build(v, ['cover'], ({ positions, indices }) => ({
    indices: indices.filter((_, at) => isKept(pointOf(positions, indices[at - (at % 3)]), at)),
  }));

const chunksOf = (figure, role) =>
  figure.parts.flatMap(({ planned, chunks }) => (planned.censor === role ? chunks : []));
const outcome = (figure) => ({
  skin: ['covered', 'twin'].filter((role) => chunksOf(figure, role).length > 0).join(),
  notes: figure.notes.map(({ code }) => code),
});
const LIFTED = { skin: 'covered', notes: ['cover-lifted'] };
const TWIN = { skin: 'twin', notes: expect.arrayContaining(['censored-twin']) };

describe('the cover', () => {
  it('raises no alarm on an ordinary body', () => {
    for (const v of [female, male])
      expect(outcome(build(v))).toEqual({ skin: 'covered', notes: [] });
  });

  it.each(['Small', 'Big'])('raises no alarm with the breast shape %s', async (breast) => {
    const v = await planAndLoad({ game, request: { choices: { breast } } });
    expect(outcome(build(v))).toEqual({ skin: 'covered', notes: [] });
  });

  it('is lifted over a fuller chest', () => {
    const figure = fuller(
      female,
      ([, y, z]) => (y > 0) * 0.02 * Math.exp(-(((z - 1.36) / 0.07) ** 2)),
    );
    expect(outcome(figure)).toEqual(LIFTED);
    const front = (role) =>
      Math.max(
        ...chunksOf(figure, role).flatMap(({ positions }) =>
          Array.from(positions).filter((_, at) => at % 3 === 1),
        ),
      );
    expect(front('cover')).toBeGreaterThan(front('covered'));
  });

  it.each([
    ['buries it', female, () => 0.005],
    ['has full thighs', female, ([, , z]) => 0.012 * Math.exp(-(((z - 0.9) / 0.15) ** 2))],
    ['is masculine and heavy', male, () => 0.015],
  ])('is lifted out of a body that %s', (_, v, by) => {
    expect(outcome(fuller(v, by))).toEqual(LIFTED);
  });

  it.each([
    ['is one triangle', female, (_, at) => at < 3],
    ['has no top', female, ([, , z]) => z < 1.15],
    ['has half a top', female, ([x, , z]) => z < 1.15 || x > 0],
    ['has no gusset', female, ([x, , z]) => z > 0.98 || Math.abs(x) > 0.04],
    ['has no bottom', female, ([, , z]) => z > 1.15],
    ['has no front, on the masculine body', male, ([, y]) => y < -0.03],
  ])('gives way to the twin when it %s', (_, v, isKept) => {
    expect(outcome(cut(v, isKept))).toEqual(TWIN);
  });

  it('gives way to the twin when the thighs pass through each other', () => {
    expect(outcome(fuller(female, () => 0.02))).toEqual(TWIN);
  });

  it('gives way to the twin when a mod blanks its texture', () => {
    const { plan, assets } = female;
    const { materials } = assets.parts.get(plan.parts.find(({ censor }) => censor === 'cover').id);
    const texture = {
      format: 'rgba8',
      width: 1,
      height: 1,
      isGamma: true,
      mips: [new Uint8Array(4)],
    };
    const resources = new Map(assets.resources);
    resources.set(materials[0].values.DiffuseTexture.value, {
      kind: 'texture',
      key: 'blank',
      texture,
    });
    expect(outcome(buildFigure(plan, { ...assets, resources }))).toEqual(TWIN);
  });

  it('takes the body’s weights when its own let it slip off in a pose', () => {
    const figure = build(female, ['cover'], ({ skin }, { jointNames }) => {
      const thigh = jointNames.findIndex((name) => /thigh|UpLeg/.test(name));
      return { skin: { ...skin, joints: skin.joints.map(() => thigh) } };
    });
    expect(outcome(figure)).toEqual(LIFTED);
    const [cover, skin] = ['cover', 'covered'].map((role) =>
      figure.parts.find(({ planned }) => planned.censor === role),
    );
    expect(cover.binding).toEqual(skin.binding);
    expect(new Set(cover.chunks[0].skin.joints).size).toBeGreaterThan(3);
  });
});
