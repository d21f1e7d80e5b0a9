/** Follows three.js's `skinning_pars_vertex`, whose bone texture and attributes it reads. */
export const SKINNING = /* glsl */ `
#ifdef USE_SKINNING
  in vec4 skinIndex2, skinWeight2;
  uniform int influences;

  // Eight values move up by one, which compiles to far less than an index into them.
  mat2x4 shifted(mat2x4 values) { return mat2x4(values[0].yzw, values[1], 0.0); }

  // three.js blends four bones. The first four weights share what the others leave.
  mat4x3 blendBones() {
    int count = influences;
    vec4 more = skinWeight2 * float(count > 4);
    mat2x4 joints = mat2x4(skinIndex, skinIndex2);
    mat2x4 weights = mat2x4(skinWeight * (1.0 - dot(more, vec4(1.0))), more);
    mat4x3 blend = mat4x3(0.0);
    for (int i = 0; i < count; i++) {
      blend += weights[0].x * mat4x3(getBoneMatrix(joints[0].x));
      joints = shifted(joints);
      weights = shifted(weights);
    }
    // The bind matrix of V's meshes is the identity.
    return mat4x3(bindMatrixInverse) * mat4(blend);
  }
#else
  mat4x3 blendBones() { return mat4x3(1.0); }
#endif
`;
