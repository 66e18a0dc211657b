import type { Size } from "@hvcr/video";

/** The connected regions of the pixels that pass a test, largest first. A pixel is its place in the picture, row by row. */
export function regionsOf({ width, height }: Size, passes: (pixel: number) => boolean): number[][] {
  const isVisited = new Uint8Array(width * height);
  const regions: number[][] = [];
  let region: number[] = [];
  const visit = (pixel: number): void => {
    if (isVisited[pixel] !== 0) return;
    isVisited[pixel] = 1;
    if (passes(pixel)) region.push(pixel);
  };
  for (let seed = 0; seed < isVisited.length; seed++) {
    visit(seed);
    if (region.length === 0) continue;
    // The region grows while it is walked.
    for (const pixel of region) {
      visit(pixel - width);
      visit(pixel + width);
      if (pixel % width > 0) visit(pixel - 1);
      if (pixel % width < width - 1) visit(pixel + 1);
    }
    regions.push(region);
    region = [];
  }
  return regions.sort((a, b) => b.length - a.length);
}
