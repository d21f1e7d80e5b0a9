import { boundaryVertices, fansOf, type Fans } from '../../geometry/adjacency.js';
import { edgesOf, graphOf, type Graph } from '../../geometry/graph.js';
import { PointGrid } from '../../geometry/point-grid.js';
import type { VertexTransforms } from '../../geometry/skinning.js';
import type { Surface } from '../../geometry/surface.js';
import { Vector } from '../../geometry/vector.js';
import { Probes } from './probes.js';

/** What does not change about a garment while it is tailored. */
export interface RestMesh {
  readonly surface: Surface;
  /** The positions that strain is measured from: those before it followed the body's shape. */
  readonly unshaped: Float32Array;
  readonly fans: Fans;
  readonly graph: Graph;
  readonly probes: Probes;
  /** By vertex, not of unit length. */
  readonly normals: Float32Array;
  /** 1 for a vertex on an open edge or a fold. An edge there can dip between another layer's probes. */
  readonly ridges: Uint8Array;
  readonly grid: PointGrid;
  /** One for each pose but the rest pose. */
  readonly transforms: readonly VertexTransforms[];
}

const GRID_CELL = 0.03;
/** The faces round a vertex on a fold agree with their mean normal by less than this cosine. */
const FOLD = 0.9;

const face = new Vector();

export function restMeshOf(
  surface: Surface,
  unshaped: Float32Array,
  transforms: readonly VertexTransforms[],
): RestMesh {
  const { positions, triangles } = surface;
  const fans = fansOf(triangles, positions.length / 3);
  const graph = graphOf(positions.length / 3, triangles, 3);
  const { normals, ridges } = shapeOf(surface);
  const probes = new Probes(
    [positions, ...transforms.map((pose) => pose.points(positions))],
    edgesOf(graph),
    ridges,
  );
  const grid = new PointGrid(positions, GRID_CELL);
  return { surface, unshaped, fans, graph, probes, normals, ridges, grid, transforms };
}

function shapeOf({ positions, triangles }: Surface): Pick<RestMesh, 'normals' | 'ridges'> {
  const ridges = boundaryVertices(triangles, positions.length / 3);
  const normals = new Float32Array(positions.length);
  const areas = new Float32Array(ridges.length);
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const area = face.face(positions, triangles, corner / 3).length();
    for (let k = corner; k < corner + 3; k++) {
      face.addTo(normals, triangles[k], 1);
      areas[triangles[k]] += area;
    }
  }
  for (let vertex = 0; vertex < ridges.length; vertex++) {
    if (face.load(normals, vertex).length() < FOLD * areas[vertex]) ridges[vertex] = 1;
  }
  return { normals, ridges };
}
