/** Follows three.js's `skinning_pars_vertex`. */
export const MORE_INFLUENCES_PARS = /* glsl */ `
in vec4 skinIndex2, skinWeight2;
uniform int influences;
`;

/**
 * Follows three.js's `skinbase_vertex`. Its four weights sum to one, so mixing influences five to
 * eight into each of its matrices makes its own skinning honour all eight.
 */
export const MORE_INFLUENCES = /* glsl */ `
#ifdef USE_SKINNING
  mat4 more = mat4(0.0);
  float kept = 1.0;
  vec4 moreJoints = skinIndex2, moreWeights = skinWeight2;
  for (int i = 4; i < influences; i++) {
    more += moreWeights.x * getBoneMatrix(moreJoints.x);
    kept -= moreWeights.x;
    // Rotating the values compiles to far less than an index into them.
    moreJoints = moreJoints.yzwx;
    moreWeights = moreWeights.yzwx;
  }
  boneMatX = kept * boneMatX + more;
  boneMatY = kept * boneMatY + more;
  boneMatZ = kept * boneMatZ + more;
  boneMatW = kept * boneMatW + more;
#endif
`;
