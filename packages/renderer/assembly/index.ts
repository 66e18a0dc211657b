// The ray caster's loops over pixels, in AssemblyScript, which the build compiles to WebAssembly with SIMD.
// src/raycast/kernels.ts is their other side.

export { castRays } from "./cast-rays";
export { cover, LINES } from "./cover";
export { findDepths } from "./depths";
export { aimAtEdges, averageEdges } from "./edges";
export { CUBE, CYLINDER, SPHERE, WEDGE } from "./entry";
export { castAtFloor, dimFloor, fillFromLattice, LATTICE, lightLattice } from "./floor";
export { AMBIENT_HEIGHT, AMBIENT_REACH, CONTACT_BLUR, mayShade, PENUMBRA, setOccluder } from "./occluder";
export {
  CAPACITY,
  COLOR,
  COVERAGE,
  DEPTH,
  LIGHT,
  LOCAL,
  MARK_PIXELS,
  PIXEL,
  PIXELS,
  POINT,
} from "./samples";
export { shadeMatte, sumLight } from "./shade-matte";
export { mirrorNeighbour, mirrorRays, mirrorSurroundings } from "./shade-metal";
export { GRID_AMBIENT, GRID_KEY, shadeByOccluder, shadeGridRow } from "./shadows";
export { lookUpColors } from "./tables";
export {
  ACROSS,
  AXIS_A,
  AXIS_B,
  AXIS_C,
  BEVEL,
  CENTRE,
  DOWN,
  FIRST,
  FORWARD,
  FROM_EYE,
  HALF,
  OCCLUDER_A,
  OCCLUDER_B,
  OCCLUDER_C,
  OCCLUDER_HALF,
  ORIGIN,
  TO_FILL,
  TO_KEY,
} from "./uniforms";
export { convertToYuv, YUV } from "./yuv";

/** The memory from here on is free for tables. */
export const TABLES = __heap_base;
