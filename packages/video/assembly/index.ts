// AssemblyScript, which the build compiles to WebAssembly. The embedded FFmpeg lacks its assembly routines, and spends
// half its time in a few plain C ones. These do the same work with SIMD and give the same results. Each has the name, in
// camel case, and the arguments of the routine that it stands in for, and src/simd-routines.ts puts it in that one's place.
// They work in FFmpeg's memory, so they must keep no data of their own.

export { putH264ChromaMc8, putH264Qpel16Mc00 } from "./h264-decoder";
export { hScale8To15, yuv2PlaneX } from "./swscale";
export {
  loadDeinterleaveChromaFdec,
  loadDeinterleaveChromaFenc,
  mcLuma,
  planeCopyInterleave,
  storeInterleaveChroma,
} from "./x264-copies";
export { pixelSsd8x8, quant4x4x4, sub8x8Dct } from "./x264-residuals";
