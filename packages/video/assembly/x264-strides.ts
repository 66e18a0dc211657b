/** Bytes from row to row in x264's copies of the macroblock being encoded, and of its reconstruction. */
export const FENC_STRIDE: usize = 16;
export const FDEC_STRIDE: usize = 32;
