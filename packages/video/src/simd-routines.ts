/**
 * FFmpeg and x264 call their routines through pointers, which in WebAssembly are places in a table. These are the
 * places, in @ffmpeg/core 0.12.10, of the routines that the folder `assembly` stands in for. The build has no names: to
 * find them in another, profile a run and compare the hottest functions with the source.
 */
const PLACES = {
  putH264Qpel16Mc00: 546,
  putH264ChromaMc8: 1071,
  yuv2PlaneX: 8650,
  hScale8To15: 9009,
  pixelSsd8x8: 11384,
  sub8x8Dct: 11431,
  mcLuma: 11448,
  storeInterleaveChroma: 11464,
  loadDeinterleaveChromaFenc: 11465,
  loadDeinterleaveChromaFdec: 11466,
  planeCopyInterleave: 11469,
  quant4x4x4: 11497,
};

/** Puts our SIMD routines in the place of the plain ones. What is encoded or decoded stays the same, byte for byte. */
export function useSimdRoutines(
  routines: WebAssembly.Module,
  memory: WebAssembly.Memory,
  table: WebAssembly.Table,
): void {
  const imports = { env: { memory }, "x264-copies": { plainMcLuma: table.get(PLACES.mcLuma) } };
  const { exports } = new WebAssembly.Instance(routines, imports);
  for (const [name, place] of Object.entries(PLACES)) table.set(place, exports[name]);
}
