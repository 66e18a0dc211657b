import type { ImaginedWorld, StackReconstruction } from "@hvcr/baselines/solver";
import type { ReactNode } from "react";
import { inkOf } from "../named.js";

type Props = Pick<StackReconstruction, "size" | "tracks" | "faces"> &
  Pick<ImaginedWorld, "paths"> & { picture?: string };

/** The first frame, with the fitted boxes as outlines, the sightings as dots, and each imagined path as a line that ends in a ring. */
export function SolverPicture({ picture, size: { width, height }, tracks, faces, paths }: Props): ReactNode {
  const unit = width / 768;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="What the solver measured, over the first frame">
      <image href={picture} width={width} height={height} />
      {faces.map(({ color, points }) => (
        <g key={String(points)} fill="none" strokeLinejoin="round">
          <polygon points={points.join(" ")} stroke={color === "white" ? "black" : "white"} strokeWidth={1.6 * unit} />
          <polygon points={points.join(" ")} stroke={color ? inkOf(color) : "black"} strokeWidth={0.7 * unit} />
        </g>
      ))}
      {paths.map(({ color, points }) => {
        const [x, y] = points.at(-1) ?? [];
        return (
          <g key={color} fill="none" strokeLinejoin="round">
            <polyline points={points.join(" ")} stroke="white" strokeWidth={4.5 * unit} />
            <polyline points={points.join(" ")} stroke={inkOf(color)} strokeWidth={2.5 * unit} />
            <circle cx={x} cy={y} r={7 * unit} stroke="white" strokeWidth={4.5 * unit} />
            <circle cx={x} cy={y} r={7 * unit} stroke={inkOf(color)} strokeWidth={2.5 * unit} />
          </g>
        );
      })}
      {tracks.map(({ color, points }) => (
        <g key={color} fill={inkOf(color)} stroke="var(--ink)" strokeWidth={0.8 * unit}>
          {[...new Map(points.map((point) => [String(point), point]))].map(([key, [x, y]]) => (
            <circle key={key} cx={x} cy={y} r={3 * unit} />
          ))}
        </g>
      ))}
    </svg>
  );
}
