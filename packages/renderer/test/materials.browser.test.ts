import { packMask } from '@v/formats/internal';
import { describe, expect, test } from 'vitest';
import {
  addCanvas,
  codesOf,
  countCalls,
  drawFrame,
  loseAndRestore,
  openScene,
  openViewer,
  sharedViewer,
  withoutCompression,
} from './canvas.js';
import {
  bc1,
  color,
  file,
  layeredResources,
  looseFigure,
  material,
  panel,
  partAssets,
  rgba,
  scalar,
  solid,
  solidData,
  swatch,
  textures,
  toResources,
} from './panels.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const strongest = ([r, g, b]) => ['red', 'green', 'blue'][[r, g, b].indexOf(Math.max(r, g, b))];
const distance = (a, b) => Math.max(...a.map((value, channel) => Math.abs(value - b[channel])));
const painted = (path) => material('metal_base', { BaseColor: file(path) });

/** One panel just in front of another. */
const stacked = (beneath, above, resources) =>
  looseFigure(
    { t1_pair: partAssets([panel(), panel({ y: 0.0004 })], [beneath, above]) },
    toResources(resources),
  );

test('nothing that is unknown or missing draws black, or not at all', async () => {
  const viewer = sharedViewer();
  const gone = file('gone.xbm');
  const broken = [
    material('unheard_of'),
    material('metal_base', { BaseColor: gone, Roughness: gone }, true),
    material('skin', { Albedo: gone }),
    material('multilayered', { MultilayerSetup: file('gone.mlsetup') }),
    material('mesh_decal', { DiffuseTexture: gone, DiffuseAlpha: scalar(1) }),
    material('eye_gradient', { Albedo: gone }),
    material('hair', { Strand_Alpha: gone }),
    material('glass_onesided', { GlassTint: gone }),
  ];
  for (const each of broken) {
    const [r, g, b, alpha] = (await drawFrame(viewer, swatch(each))).at(0.5, 0.5);
    expect(alpha, each.template).toBeGreaterThan(20);
    expect(((r + g + b) * 255) / alpha, each.template).toBeGreaterThan(90);
    expect(codesOf(viewer)).toEqual([
      each.template === 'unheard_of' ? 'unknown-template' : 'material-stand-in',
    ]);
  }
  expect(viewer.renderer.getContext().getError()).toBe(0);
});

test('stored UVs address stored rows, and the alpha test needs the mask flag', async () => {
  const viewer = sharedViewer();
  const resources = textures({
    map: rgba(8, 8, (x, y) => [...(y < 4 ? RED : BLUE), x < 4 ? 255 : 0], true),
  });
  const whole = await drawFrame(viewer, swatch(painted('map'), resources));
  expect([whole.at(0.25, 0.25), whole.at(0.75, 0.75)].map(strongest)).toEqual(['red', 'blue']);
  const cut = await drawFrame(viewer, swatch({ ...painted('map'), masked: true }, resources));
  expect([cut.at(0.25, 0.25)[3], cut.at(0.75, 0.25)[3], whole.at(0.75, 0.25)[3]]).toEqual([
    255, 0, 255,
  ]);
});

test('a normal map turns the surface along its tangent frame', async () => {
  const viewer = sharedViewer();
  const brightness = async (...texel) => {
    const bumped = material('metal_base', { Normal: file('n') });
    return (await drawFrame(viewer, swatch(bumped, textures({ n: solidData(...texel, 0) })))).at(
      0.5,
      0.5,
    )[0];
  };
  // The key light is above the camera and to its left. Here the bitangent points up.
  expect(await brightness(50, 128)).toBeGreaterThan((await brightness(206, 128)) + 10);
  expect(await brightness(128, 206)).toBeGreaterThan((await brightness(128, 50)) + 10);
});

test('skin takes its tone where the mask allows, and its overlay', async () => {
  const viewer = sharedViewer();
  const resources = textures({
    base: solid(200, 200, 200),
    mask: rgba(8, 8, (x) => [x < 4 ? 255 : 0, 0, 0]),
    ink: rgba(8, 8, (_, y) => [...BLUE, y < 4 ? 0 : 255], true),
  });
  const skin = material('skin', {
    Albedo: file('base'),
    TintColorMask: file('mask'),
    TintColor: color(255, 60, 60),
    TintScale: scalar(1),
    SecondaryAlbedo: file('ink'),
    SecondaryAlbedoInfluence: scalar(1),
  });
  const frame = await drawFrame(viewer, swatch(skin, resources));
  const [toned, untoned] = [frame.at(0.25, 0.25), frame.at(0.75, 0.25)];
  expect(Math.abs(toned[0] - untoned[0])).toBeLessThan(8);
  expect(untoned[1] - toned[1]).toBeGreaterThan(60);
  expect(strongest(frame.at(0.5, 0.75))).toBe('blue');
});

describe('a decal', () => {
  const resources = textures({
    tan: solid(190, 140, 110),
    rough: solidData(110, 0, 0),
    ridges: rgba(8, 8, (x) => [x < 4 ? 50 : 206, 128, 0]),
    half: solid(0, 0, 0, Math.round(255 * Math.SQRT1_2)),
  });
  const skin = material('skin', {
    Albedo: file('tan'),
    Roughness: file('rough'),
    Normal: file('ridges'),
  });
  const decal = (values) => material('mesh_decal', { DiffuseAlpha: scalar(1), ...values });

  test('of the colour of the skin cannot be told from it', async () => {
    const viewer = sharedViewer();
    const bare = await drawFrame(viewer, swatch(skin, resources));
    const inked = await drawFrame(
      viewer,
      stacked(skin, decal({ DiffuseTexture: file('tan') }), resources),
    );
    expect(distance(bare.at(0.25, 0.5), bare.at(0.75, 0.5))).toBeGreaterThan(20);
    for (const u of [0.25, 0.75])
      expect(distance(bare.at(u, 0.5), inked.at(u, 0.5))).toBeLessThan(3);
  });

  test('squares its alpha, and blends in root space', async () => {
    const viewer = sharedViewer();
    const matte = painted('tan');
    const [bare] = (await drawFrame(viewer, swatch(matte, resources))).at(0.5, 0.5);
    const [black] = (
      await drawFrame(viewer, stacked(matte, decal({ DiffuseColor: color(0, 0, 0) }), resources))
    ).at(0.5, 0.5);
    const [half] = (
      await drawFrame(viewer, stacked(matte, decal({ DiffuseTexture: file('half') }), resources))
    ).at(0.5, 0.5);
    expect(Math.abs(half - (bare + black) / 2)).toBeLessThan(4);
  });

  test('with only a normal relights what is beneath, and keeps its hue', async () => {
    const viewer = sharedViewer();
    const scar = material('mesh_decal', { NormalTexture: file('ridges'), NormalAlpha: scalar(1) });
    const frame = await drawFrame(viewer, stacked(painted('tan'), scar, resources));
    expect(frame.at(0.25, 0.5)[0] - frame.at(0.75, 0.5)[0]).toBeGreaterThan(20);
    expect(strongest(frame.at(0.75, 0.5))).toBe('red');
  });
});

test('glass tints what is behind it, channel by channel', async () => {
  const viewer = sharedViewer();
  const resources = textures({ white: solid(220, 220, 220) });
  const glass = material('glass_onesided', {
    TintColor: color(255, 0, 255),
    GlassSpecularColor: color(0, 0, 0),
  });
  const [bare] = (await drawFrame(viewer, swatch(painted('white'), resources))).at(0.5, 0.5);
  const [r, g] = (await drawFrame(viewer, stacked(painted('white'), glass, resources))).at(
    0.5,
    0.5,
  );
  expect([Math.abs(r - bare) < 3, g]).toEqual([true, 0]);
});

test('screens, lamps and holograms glow in their colours, and an invisible material is not drawn', async () => {
  const { v, ambient, draw } = openScene();
  ambient.intensity = 0;
  const [green, lit] = [color(0, 255, 0), scalar(2)];
  const effects = {
    parallaxscreen: { EmissiveColor: green },
    parallaxscreen_transparent: { Color: green },
    hologram: { SurfaceColor: green },
    device_diode: { EmissiveColor1: green, EmissiveEV: lit },
    signages: { ColorOneStart: green, EmissiveEV: lit },
    lights_interactive: { BaseColor: file('green'), Zone0EmissiveEV: lit },
    invisible: {},
  };
  for (const [template, values] of Object.entries(effects)) {
    const { notes } = await v.update(
      swatch(material(template, values), textures({ green: solid(...GREEN) })),
    );
    const [r, g, , alpha] = draw().at(0.5, 0.5);
    const shows = template !== 'invisible';
    expect([r, g > 60, alpha > 0, alpha < 255, notes], template).toEqual([
      0,
      shows,
      shows,
      /transparent|holo|invisible/.test(template),
      [],
    ]);
  }
});

test('eyes and hair take their colours from their gradients', async () => {
  const viewer = sharedViewer();
  const ramp = (...colors) => colors.map((rgb, position) => ({ position, color: [...rgb, 255] }));
  const resources = [
    ...textures({
      ones: solidData(255, 255, 255, 255),
      tip: rgba(8, 8, (_, y) => [y < 4 ? 0 : 255, 0, 0]),
    }),
    ['iris', { kind: 'gradient', gradient: { stops: ramp(RED, GREEN) } }],
    [
      'dye',
      {
        kind: 'hair-profile',
        profile: { sampleCount: 64, strandId: [], rootToTip: ramp(RED, BLUE) },
      },
    ],
  ];
  const eye = material('eye_gradient', { IrisMask: file('ones'), IrisColorGradient: file('iris') });
  expect(strongest((await drawFrame(viewer, swatch(eye, resources))).at(0.5, 0.5))).toBe('green');
  const hair = material('hair', { Strand_Gradient: file('tip'), HairProfile: file('dye') });
  const frame = await drawFrame(viewer, swatch(hair, resources));
  expect([frame.at(0.5, 0.25), frame.at(0.5, 0.75)].map(strongest)).toEqual(['red', 'blue']);
});

describe('a multilayered material', () => {
  const layered = material('multilayered', {
    MultilayerSetup: file('setup'),
    MultilayerMask: file('mask'),
  });
  const side = 56;
  const maskOf = (...layers) => {
    const images = layers.map((valueAt) =>
      Uint8Array.from({ length: side * side }, (_, at) =>
        valueAt(at % side, Math.floor(at / side)),
      ),
    );
    return packMask(images, side, side);
  };

  test('shows its twentieth layer, reads its mask from the top, and survives a context loss', async () => {
    const viewer = openViewer();
    const colors = Array.from({ length: 20 }, (_, index) =>
      index === 0 ? [1, 0, 0] : index === 19 ? [0, 0, 1] : [0, 1, 0],
    );
    const mask = maskOf(
      ...colors.map(
        (_, index) => (x, y) => ((index === 19 && y < 28) || (index === 7 && x < 28) ? 255 : 0),
      ),
    );
    const corners = (frame) =>
      [frame.at(0.25, 0.25), frame.at(0.75, 0.25), frame.at(0.25, 0.75)].map(strongest);
    expect(
      corners(await drawFrame(viewer, swatch(layered, layeredResources(colors, mask)))),
    ).toEqual(['green', 'red', 'blue']);
    await loseAndRestore(viewer.renderer);
    expect(corners(await drawFrame(viewer))).toEqual(['green', 'red', 'blue']);
  });

  test('gives two half layers a half each, and the base nothing', async () => {
    const viewer = sharedViewer();
    const mask = maskOf(
      () => 0,
      () => 128,
      () => 128,
    );
    const mixed = await drawFrame(
      viewer,
      swatch(
        layered,
        layeredResources(
          [
            [1, 0, 0],
            [0, 1, 0],
            [0, 0, 1],
          ],
          mask,
        ),
      ),
    );
    const even = await drawFrame(viewer, swatch(layered, layeredResources([[0, 0.5, 0.5]], mask)));
    expect(distance(mixed.at(0.5, 0.5), even.at(0.5, 0.5))).toBeLessThan(3);
  });
});

describe('textures', () => {
  test('go to the GPU compressed, and look the same when it has no such format', async () => {
    const figure = swatch(
      painted('map'),
      textures({ map: bc1(24, ...Array(5).fill([200, 120, 40])) }),
    );
    const results = [];
    for (const canvas of [addCanvas(), withoutCompression(addCanvas())]) {
      const viewer = openViewer({}, canvas);
      const gl = viewer.renderer.getContext();
      const uploads = countCalls(gl, 'compressedTexSubImage2D');
      results.push({
        pixel: (await drawFrame(viewer, figure)).at(0.5, 0.5),
        uploads: uploads.calls,
        error: gl.getError(),
      });
    }
    expect(results).toMatchObject([
      { uploads: 5, error: 0 },
      { uploads: 0, error: 0 },
    ]);
    expect(distance(results[0].pixel, results[1].pixel)).toBeLessThan(3);
  });

  test('that are not whole blocks are decoded', async () => {
    const frame = await drawFrame(
      sharedViewer(),
      swatch(painted('map'), textures({ map: bc1(6, GREEN) })),
    );
    expect(frame.count(GREEN)).toBeGreaterThan(1000);
  });

  test('over 4096 are served at a lower mip, with a note', async () => {
    const viewer = sharedViewer();
    const frame = await drawFrame(
      viewer,
      swatch(painted('map'), textures({ map: bc1(8192, RED, BLUE) })),
    );
    expect(strongest(frame.at(0.5, 0.5))).toBe('blue');
    expect(viewer.notes).toMatchObject([{ code: 'texture-reduced', file: 'map' }]);
  });
});
