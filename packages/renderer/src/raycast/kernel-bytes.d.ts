/** The folder `assembly` as WebAssembly. build-kernels.ts writes this module. */
export const BASE64: string;
