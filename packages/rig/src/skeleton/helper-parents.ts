/**
 * The main joint that each of the game's helper joints hangs under, for when no rig says so.
 * `*` stands for `Left` or `Right`, by the helper's `l_` or `r_`. The first match wins.
 */
const MAIN_ANCESTORS: readonly (readonly [RegExp, string])[] = [
  [/^[lr]_leg_buttock_/, 'Hips'],
  [/^[lr]_(latissimusDorsi|trapezius|chest|scapula)_/, 'Spine3'],
  [/^[lr]_butterfly_/, '*Shoulder'],
  [/^[lr]_(SHL|deltoid|triceps|biceps)_/, '*Arm'],
  [/^[lr]_([Ww]rist|elbow)_/, '*ForeArm'],
  [/^[lr]_thumb_side_/, '*InHandThumb'],
  [/^[lr]_thumb_thumb_/, '*InHandIndex'],
  [/^[lr]_pinkyBase_/, '*InHandPinky'],
  [/^[lr]_ind_knuckle_B_/, '*HandIndex2'],
  [/^[lr]_ind_knuckle_/, '*HandIndex1'],
  [/^[lr]_mid_knuckle_B_/, '*HandMiddle2'],
  [/^[lr]_mid_knuckle_/, '*HandMiddle1'],
  [/^[lr]_ring_knuckle_B_/, '*HandRing2'],
  [/^[lr]_ring_knuckle_/, '*HandRing1'],
  [/^[lr]_pinky_knuckle_B_/, '*HandPinky2'],
  [/^[lr]_pinky_knuckle_/, '*HandPinky1'],
  [/^[lr]_(thigh|leg)_/, '*UpLeg'],
  [/^[lr]_(calf|knee|lowLeg)_/, '*Leg'],
  [/_J_jaw_(rowC|throat_rowB)_|^[lr]_sternocleidomastoid_top_/, 'Neck1'],
  [/_J_neck_|^[lr]_sternocleidomastoid_bot_|^NeckCollar_/, 'Neck'],
  [/_J_|^(face|jaw)_root_/, 'Head'],
];

/** The main joint that a helper, muscle or face joint of the game's own follows. */
export function knownAncestor(jointName: string): string | undefined {
  const ancestor = MAIN_ANCESTORS.find(([pattern]) => pattern.test(jointName))?.[1];
  return ancestor?.replace('*', jointName.startsWith('l_') ? 'Left' : 'Right');
}
