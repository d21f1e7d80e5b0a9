/** `below(n)` gives whole numbers under n, the same ones for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % Math.max(limit, 1);
  };
}

export const pick = (items, below) => items[below(items.length)];

/** Limits of each integer width, and the bits of infinity and NaN. */
const EDGES = [
  0, 1, 0x7f, 0x80, 0xff, 0x7fff, 0x8000, 0xffff, 0x10000, 0xffffff, 0x1000_0000, 0x7fff_ffff,
  0x8000_0000, 0x8000_0001, 0xffff_ffff, 0x7f80_0000, 0x7fc0_0000, 0x4f00_0000,
];

/** Headers and tables come first and indexes last, so the two ends get more than their share. */
function place(bytes, below) {
  const near = below(Math.min(bytes.length, 2048));
  return [near, bytes.length - 1 - near][below(4)] ?? below(bytes.length);
}

function put(bytes, at, width, value) {
  for (let i = 0; i < width; i++) bytes[at + i] = value >>> (i * 8);
}

const splice = (bytes, at, removed, added = []) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);

/** Edits that keep every offset valid, and so reach the deepest code. */
const IN_PLACE = [
  (bytes, at, below) => (bytes[at] ^= 1 << below(8)),
  (bytes, at, below) => (bytes[at] = below(256)),
  (bytes, at, below) => (bytes[at] += below(9) - 4),
  // Small numbers index names, so this changes a property's name or type.
  (bytes, at, below) => put(bytes, at, 2, below(96)),
  (bytes, at, below) => put(bytes, at, pick([2, 4, 4], below), pick(EDGES, below)),
  (bytes, at, below) => put(bytes, at, 4, below(bytes.length * 2)),
  (bytes, at, below) => {
    const from = below(bytes.length);
    bytes.copyWithin(at, from, from + 1 + below(32));
  },
];

const RESIZING = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, below) => splice(bytes, at, 1 + below(16)),
  (bytes, at, below) => splice(bytes, at, 0, bytes.subarray(at, at + 1 + below(64))),
];

export function mutateBytes(seed, below) {
  let bytes = Buffer.from(seed);
  for (let edits = 1 + below(1 + below(6)); edits > 0; edits--) {
    if (below(16) === 0) bytes = pick(RESIZING, below)(bytes, place(bytes, below), below);
    else pick(IN_PLACE, below)(bytes, place(bytes, below), below);
  }
  return bytes;
}

const TOKENS = [
  ...'\n\r\t :-[]{},"\'#|>?!&*$%@`\\\0\ufeff\u00a0\u2028',
  ': ',
  '\n- ',
  '\n  ',
  '&a ',
  '*a',
  '<<: *a',
  '---\n',
  '!append ',
  '!!binary ',
  '!exclude ',
  '$instances: ',
  '$base: ',
  '$(a)',
  '${a}',
  '__proto__',
  'constructor',
  '~',
  '1e999',
  '-1',
  '0x',
];

export function mutateText(seed, below) {
  if (below(8) === 0) return mutateBytes(seed, below);
  const lines = Buffer.from(seed).toString().split('\n');
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const at = below(lines.length);
    const line = lines[at];
    const cut = below(line.length + 1);
    const token = pick(TOKENS, below).repeat(below(32) === 0 ? 200 : 1);
    lines[at] = pick(
      [
        line.slice(0, cut) + token + line.slice(cut + below(4)),
        line.replace(/: .*/, () => `: ${pick(['[]', '{}', '[[a]]', '{a: [b]}', token], below)}`),
        line.slice(0, cut),
        line.slice(1),
        `  ${line}`,
        pick(lines, below),
      ],
      below,
    );
  }
  return Buffer.from(lines.join('\n'));
}

const GLB_JSON_AT = 20;
const JSON_VALUES = [
  null,
  -1,
  0.5,
  1e9,
  2 ** 32,
  1e308,
  '',
  'MAT4',
  '__proto__',
  5121,
  5126,
  [],
  [0],
  {},
  true,
];

/** Changes values in a GLB's JSON, which a change of bytes would nearly always make unreadable. */
export function mutateGlb(seed, below) {
  if (below(4) === 0) return mutateBytes(seed, below);
  const whole = Buffer.from(seed);
  const end = GLB_JSON_AT + whole.readUInt32LE(GLB_JSON_AT - 8);
  const slots = [];
  const json = JSON.parse(whole.toString('utf8', GLB_JSON_AT, end), function (key, value) {
    slots.push([this, key]);
    return value;
  });
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [owner, key] = pick(slots, below);
    const [otherOwner, otherKey] = pick(slots, below);
    const value = structuredClone(
      pick([undefined, below(8), below(8), pick(JSON_VALUES, below)], below),
    );
    if (below(8) > 0 || Array.isArray(owner)) owner[key] = value;
    else owner[otherKey] = structuredClone(otherOwner[otherKey]);
  }
  return withGlbJson(whole, json);
}

/** The same GLB with other JSON. */
export function withGlbJson(glb, json) {
  const whole = Buffer.from(glb);
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.alloc(-text.length & 3, ' ')]);
  const bytes = splice(whole, GLB_JSON_AT, whole.readUInt32LE(GLB_JSON_AT - 8), padded);
  bytes.writeUInt32LE(bytes.length, 8);
  bytes.writeUInt32LE(padded.length, GLB_JSON_AT - 8);
  return bytes;
}
