// Draws the README's chart from docs/images/floor-and-ceiling.json: npx tsx scripts/draw-floor-and-ceiling.ts
import { readFileSync, writeFileSync } from "node:fs";
import { greatest } from "d3-array";

/** Whole percentages, from level 1 up. One that was not measured is null. */
type Figures = (number | null)[];

interface Panel {
  title: string;
  floor: Figures;
  readers: Figures;
  ceiling: Figures;
}

const IMAGES = new URL("../docs/images/", import.meta.url);

/** In pixels. Colours are from Okabe and Ito's set, and each series also has a mark of its own. */
const SERIES = [
  { key: "ceiling", name: "Ceiling: the pixel solver", color: "#0072b2", mark: "M-5-5h10v10h-10z" },
  {
    key: "readers",
    name: "A large model (model-labelled)",
    color: "#d55e00",
    mark: "M0-6l6 6-6 6-6-6z",
  },
  { key: "floor", name: "Floor: the best shortcut", color: "#5f6670", mark: "M0 6l6-10h-12z" },
] as const;
const PLOT = { left: 56, top: 92, height: 220, level: 84, gap: 48 };

const yOf = (percent: number): number => Math.round(PLOT.top + PLOT.height * (1 - percent / 100));

function text(x: number, y: number, words: string | number, attributes = ""): string {
  return `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;
}

function mark({ mark, color }: (typeof SERIES)[number], x: number, y: number): string {
  return `<path transform="translate(${x} ${y})" d="${mark}" fill="${color}" stroke="white"/>`;
}

function drawPanel(panel: Panel, left: number): string[] {
  const xOf = (at: number): number => left + (at + 0.5) * PLOT.level;
  const grid = [0, 25, 50, 75, 100].map((y) => `M${left} ${yOf(y)}h${panel.floor.length * PLOT.level}`);
  // A level's highest figure stands above its mark, and the others below theirs.
  const highest = (at: number): unknown => greatest(SERIES, ({ key }) => panel[key][at]);
  const lines = SERIES.flatMap((series) => {
    const points = panel[series.key].flatMap((value, at) =>
      value === null ? [] : { x: xOf(at), y: yOf(value), value, dy: highest(at) === series ? -11 : 20 },
    );
    return [
      `<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}" fill="none" stroke="${series.color}" stroke-width="2"/>`,
      ...points.map(({ x, y, value, dy }) => mark(series, x, y) + text(x, y + dy, value, `fill="${series.color}"`)),
    ];
  });
  return [
    text(left, PLOT.top - 36, panel.title, 'text-anchor="start" font-weight="bold"'),
    `<path d="${grid.join("")}" stroke="#dde1e6"/>`,
    ...panel.floor.map((_, at) => text(xOf(at), yOf(0) + 22, `Level ${at + 1}`)),
    ...lines,
  ];
}

const { panels } = JSON.parse(readFileSync(new URL("floor-and-ceiling.json", IMAGES), "utf8")) as { panels: Panel[] };
const leftOf = (place: number): number =>
  panels.slice(0, place).reduce((left, { floor }) => left + floor.length * PLOT.level + PLOT.gap, PLOT.left);
const [width, height] = [leftOf(panels.length) - PLOT.gap / 2, yOf(0) + 38];
const legend = SERIES.map((series, at) => {
  const x = PLOT.left + 6 + ([0, 220, 480][at] as number);
  return mark(series, x, 19) + text(x + 12, 24, series.name, 'text-anchor="start"');
});
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13" fill="#1f2328" text-anchor="middle" role="img">`,
  "<title>The floor, the ceiling and a large model, by level</title>",
  `<rect width="${width}" height="${height}" fill="white"/>`,
  ...legend,
  ...[0, 25, 50, 75, 100].map((percent) => text(PLOT.left - 8, yOf(percent) + 4, `${percent}%`, 'text-anchor="end"')),
  ...panels.flatMap((panel, place) => drawPanel(panel, leftOf(place))),
  "</svg>\n",
];
writeFileSync(new URL("floor-and-ceiling.svg", IMAGES), svg.join("\n"));
