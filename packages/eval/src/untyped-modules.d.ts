// What is used of each dependency that comes without types.
declare module "jstat" {
  const jStat: {
    beta: { inv(probability: number, alpha: number, beta: number): number };
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
    corrcoeff(xs: number[], ys: number[]): number;
  };
  export default jStat;
}

declare module "proxy-from-env" {
  /** The empty string when the URL is to be reached directly. */
  export function getProxyForUrl(url: string): string;
}
