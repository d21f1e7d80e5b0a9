export const MAX_LIGHTS = 16;
/** Shadow maps lie side by side in one texture. */
export const SHADOW_TILES = 4;

/** Where each value stands in a row of the light table. */
export const LIGHT_COLUMNS = {
  /** w is 0 for a direction, the range for linear falloff, minus the range for inverse square. */
  place: 0,
  /** w is the shadow tile, or -1. */
  color: 1,
  /** The cone is sat(dot(xyz, way from the light) + w). */
  cone: 2,
  /** The cone's exponent, and the light's apparent size. */
  shape: 3,
  /** These are by shadow tile, not by light. The matrix is three rows. */
  shadowRadius: 4,
  shadowMatrix: 5,
} as const;
export const LIGHT_TABLE_WIDTH = 8;

const column = (name: keyof typeof LIGHT_COLUMNS, row: string, plus = 0): string =>
  `texelFetch(lightTable, ivec2(${LIGHT_COLUMNS[name] + plus}, ${row}), 0)`;

// The lights are a loop over a table, so that no change of lighting needs another program. It is a
// texture, since a software GPU is slow to compile an index into uniforms.
const LIGHTS = /* glsl */ `
uniform highp sampler2D lightTable;
uniform int lightCount, shadowCount;
uniform sampler2DShadow shadowAtlas;
uniform int ambientShadow;
uniform vec3 skyColor, groundColor;
// The way to the camera's right, and the brightness of the softboxes that glossy surfaces mirror.
uniform vec4 softboxes;

const int SHADOW_TAPS = 8;
const float SHADOW_LIFT = 0.002;
const float GOLDEN_ANGLE = 2.3999632;
vec4 visibility = vec4(1.0), studio;
vec3 sky, ground;

// A software GPU compiles branches for each read of a uniform and for each index into a vector.
// So uniforms are read once, and tiles are picked by a mask, which is empty for a negative tile.
vec4 pickTile(int tile) { return vec4(equal(ivec4(tile), ivec4(0, 1, 2, 3))); }
float readVisibility(int tile) { return 1.0 - dot(1.0 - visibility, pickTile(tile)); }

// Taps spiral out over a shallow cone that stands on the surface, so a plane never shades itself.
// The four pixels of a quad take a quarter of the spiral each and pool them through derivatives,
// so this must come before any discard.
void beginLighting() {
  sky = skyColor;
  ground = groundColor;
  studio = softboxes;
  vec2 corner = floor(mod(gl_FragCoord.xy, 2.0));
  float first = 2.0 * corner.x + corner.y;
  const vec2 stride = vec2(cos(4.0 * GOLDEN_ANGLE), sin(4.0 * GOLDEN_ANGLE));
  vec2 start = vec2(cos(first * GOLDEN_ANGLE), sin(first * GOLDEN_ANGLE));
  // The mesh's tangents would turn the spiral at every UV seam, so it follows the camera.
  vec3 normal = frame[2], right = studio.xyz;
  vec3 across = normalize(right - (normal + view) * dot(right, normal) / max(1.0 + dot(normal, view), 0.1));
  mat3 cone = mat3(across, cross(normal, across), normal);
  for (int tile = 0; tile < shadowCount; tile++) {
    mat4x3 toTile = transpose(mat3x4(${[0, 1, 2].map((row) => column('shadowMatrix', 'tile', row)).join()}));
    float radius = ${column('shadowRadius', 'tile')}.x;
    vec3 centre = toTile * vec4(vPosition + normal * max(SHADOW_LIFT, 0.12 * radius), 1.0);
    mat3 reach = mat3(toTile) * cone * radius;
    vec2 way = start;
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
      vec3 at = centre + reach * vec3(way, 0.25) * ((float(4 * tap + 2) + first) / float(4 * SHADOW_TAPS));
      at.x = (clamp(at.x, 0.002, 0.998) + float(tile)) / ${SHADOW_TILES}.0;
      lit += textureLod(shadowAtlas, at, 0.0);
      way = mat2(stride, -stride.y, stride.x) * way;
    }
    visibility = mix(visibility, vec4(lit / float(SHADOW_TAPS)), pickTile(tile));
  }
  // Where derivatives are coarse this gives the mean of one row, which is still even.
  vec2 side = corner - 0.5;
  visibility = dFdx(visibility * side.x) / dFdx(side.x);
  visibility = sat(dFdy(visibility * side.y) / dFdy(side.y));
}

struct Light { vec3 way; vec3 color; float seen; float size; };

Light readLight(int i) {
  vec4 place = ${column('place', 'i')}, glow = ${column('color', 'i')};
  vec2 shape = ${column('shape', 'i')}.xy;
  Light light = Light(place.xyz, glow.rgb, readVisibility(int(glow.w)), shape.y);
  if (place.w != 0.0) {
    float far = distance(place.xyz, vPosition);
    float part = far / abs(place.w);
    float window = sat(1.0 - part * part * part * part);
    light.way = (place.xyz - vPosition) / far;
    light.color *= pick(place.w > 0.0, sat(1.0 - part), window * window / max(far * far, 0.01));
    light.color *= pow(max(sat(dot(${column('cone', 'i')}, vec4(-light.way, 1.0))), 1e-6), shape.x);
  }
  return light;
}

float ambientOcclusion() {
  return mix(0.25, 1.0, readVisibility(ambientShadow));
}

vec3 ambientLight(vec3 normal) { return mix(ground, sky, 0.5 + 0.5 * normal.z); }

// A studio to mirror: a floor, a ceiling, and a tall softbox on either side of the camera.
vec3 mirroredLight(vec3 way, float roughness) {
  float blur = 0.06 + 1.2 * roughness * roughness;
  vec3 room = mix(ground, sky, smoothstep(-blur, blur, way.z + 0.15));
  float side = dot(way, studio.xyz);
  vec2 off = abs(vec2(side + 0.62, side - 0.8)) - vec2(0.16, 0.07);
  vec2 boxes = (1.0 - smoothstep(-blur, blur, off)) * 0.2 / (0.14 + blur);
  float tall = 1.0 - smoothstep(-blur, blur, abs(way.z - 0.2) - 0.55);
  return room + studio.w * (boxes.x + 0.6 * boxes.y) * tall;
}
`;

const SHADING = /* glsl */ `
struct Shading {
  vec3 albedo;
  vec3 normal;
  float roughness;
  float metalness;
  // The roughness factor of each highlight, and the weight of their sum.
  vec3 lobes;
  vec3 scatter;
};
const vec3 ONE_LOBE = vec3(1.0, 1.0, 0.5);

// The GGX distribution times its visibility term.
float highlightLobe(float roughness, float size, float nh, float nl, float nv) {
  float alpha = min(1.0, max(roughness * roughness, 0.0016) + size);
  float spread = alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0);
  return spread * spread / PI * 0.5 / max(mix(2.0 * nl * nv, nl + nv, alpha), 1e-4);
}

// What a rough mirror returns of an even surround.
vec3 surroundReflectance(vec3 f0, float roughness, float nv) {
  float gloss = 1.0 - roughness;
  return (f0 + (max(vec3(gloss * gloss), f0) - f0) * pow5(1.0 - nv)) * (1.0 - 0.45 * roughness * roughness);
}

// The light on a white surface, and the highlights.
struct Lit { vec3 diffuse; vec3 specular; };

#ifdef RELIGHT
  // For a decal: the lamps' light on the normal beneath it, and on its own.
  vec3 hostNormal;
  vec2 relit = vec2(0.0);
#endif

#ifdef STRANDS
  // Hair has its own answer to each lamp, and mirrors nothing.
  bool isStrand = false;
  vec3 lightStrand(Light lamp, Shading hair);
#endif

Lit gatherLight(Shading surface) {
  vec3 normal = surface.normal;
  vec3 f0 = mix(vec3(0.04), surface.albedo, surface.metalness);
  float nv = max(dot(normal, view), 0.02);
  Lit lit = Lit(vec3(0.0), vec3(0.0));
  for (int i = 0; i < lightCount; i++) {
    Light light = readLight(i);
    #ifdef STRANDS
      if (isStrand) {
        lit.specular += lightStrand(light, surface);
        continue;
      }
    #endif
    vec3 halfway = normalize(light.way + view);
    float facing = dot(normal, light.way);
    float nl = sat(facing), nh = sat(dot(normal, halfway));
    float lobe = highlightLobe(surface.roughness * surface.lobes.x, light.size, nh, nl, nv);
    #ifdef SUBSURFACE
      lobe += highlightLobe(surface.roughness * surface.lobes.y, light.size, nh, nl, nv);
      lobe *= surface.lobes.z;
      // Light that entered the skin comes out past the terminator and the shadow's edge, red most.
      vec3 wrap = surface.scatter;
      vec3 softened = mix(vec3(facing), vec3(dot(frame[2], light.way)), wrap);
      vec3 band = clamp(softened + wrap, vec3(0.0), 2.0 * wrap);
      vec3 diffuse = max(softened, band * band / max(4.0 * wrap, 1e-4));
      diffuse *= light.seen + wrap * light.seen * (1.0 - light.seen);
    #else
      float diffuse = nl * light.seen;
    #endif
    vec3 fresnel = mix(f0, vec3(1.0), pow5(1.0 - sat(dot(view, halfway))));
    #ifdef RELIGHT
      relit += luminance(light.color) * light.seen * vec2(sat(dot(hostNormal, light.way)), nl);
    #endif
    lit.diffuse += light.color * diffuse;
    lit.specular += light.color * fresnel * lobe * nl * light.seen;
  }
  float open = ambientOcclusion();
  lit.diffuse = lit.diffuse * (1.0 - 0.2 * surface.roughness) / PI + ambientLight(normal) * open;
  #ifdef STRANDS
    if (isStrand) return lit;
  #endif
  lit.specular += mirroredLight(reflect(-view, normal), surface.roughness) * open
    * surroundReflectance(f0, surface.roughness, nv);
  return lit;
}

vec3 shade(Shading surface) {
  beginLighting();
  Lit lit = gatherLight(surface);
  vec3 light = lit.diffuse * surface.albedo * (1.0 - surface.metalness) + lit.specular;
  // A section shows the inside of things dim, and their cut edges bright.
  if (inside && !twoSided) light = surface.albedo * (0.12 + 0.22 * sat(dot(frame[2], view)));
  return mix(light, 0.04 + 1.3 * surface.albedo, cutEdge);
}
`;

export const LIGHTING = LIGHTS + SHADING;
