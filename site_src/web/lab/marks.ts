/** Turns the marks of labs/kit/marks.py into Observable Plot's. */
import * as Plot from "@observablehq/plot";
import { cloud, shades } from "./dense";

export type Mark = {
  kind: keyof typeof KINDS;
  columns: Record<string, (number | null)[]>;
  texts: string[];
  options: Record<string, unknown>;
  style: {
    color?: string;
    dashed?: boolean;
    width?: number;
    size?: number;
    opacity?: number;
    symbol?: Plot.SymbolType;
    hollow?: boolean;
    animate?: boolean;
  };
};

type Parts = { rows: unknown[]; color: string; stroked: object; common: object; mark: Mark };
const PAPER = "var(--gbm-paper)";

/** Pins each arrow or segment at its tail, so that lab.css can grow it from there. */
const growFromTail: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
  const group = next?.(index, scales, values, dimensions, context) ?? null;
  group?.querySelectorAll("path").forEach((path, place) => {
    const row = index[place] ?? 0;
    path.classList.add("grows");
    path.style.transformOrigin = `${values.x1?.[row]}px ${values.y1?.[row]}px`;
  });
  return group;
};

/** For each cell along one side of a raster, the nearest of as many samples. */
const nearest = (samples: number[]) =>
  samples.map((_, cell) => {
    const distances = samples.map((sample) => Math.abs(sample - cell - 0.5));
    return distances.indexOf(Math.min(...distances));
  });

/** Plot would triangulate the samples to find the nearest, but these lie in rows and columns. */
const fromGrid: Plot.RasterInterpolateFunction = (_, width, height, X, Y, heights) => {
  const columns = nearest(Array.from({ length: width }, (_, column) => X[column] ?? 0));
  const rows = nearest(Array.from({ length: height }, (_, row) => Y[row * width] ?? 0));
  return rows.flatMap((row) => columns.map((column) => heights[row * width + column] ?? NaN));
};

function contours({ color, mark }: Parts): Plot.Markish {
  const { bold, ...options } = mark.options as { bold: number[]; thresholds: number[] };
  // Solid tints, because many faint layers add up their rounding errors and drift in hue.
  const tint = ({ value }: { value: number }) => {
    const layers = options.thresholds.indexOf(value) + 1;
    const share = 1 - (1 - (mark.style.opacity ?? 0.04)) ** layers;
    return `color-mix(in srgb, ${color} ${100 * share}%, ${PAPER})`;
  };
  return Plot.contour(mark.columns.z, {
    ...options,
    value: Plot.identity,
    interpolate: fromGrid,
    clip: true,
    fill: tint,
    stroke: color,
    strokeWidth: ({ value }: { value: number }) => (bold.includes(value) ? 2.6 : 0.6),
    strokeOpacity: 0.55,
  });
}

const KINDS = {
  cloud,
  shades,
  line: ({ rows, stroked }: Parts) => Plot.line(rows, stroked),
  segments: ({ rows, stroked }: Parts) => Plot.link(rows, { ...stroked, render: growFromTail }),
  arrows: ({ rows, stroked }: Parts) =>
    Plot.arrow(rows, { ...stroked, headLength: 6, render: growFromTail }),
  hline: ({ rows, stroked }: Parts) => Plot.ruleY(rows, stroked),
  vline: ({ rows, stroked }: Parts) => Plot.ruleX(rows, stroked),
  band: ({ rows, common, color, mark }: Parts) =>
    Plot.areaY(rows, { ...common, fill: color, opacity: mark.style.opacity ?? 0.2 }),
  boxes: ({ rows, common, color }: Parts) => Plot.rect(rows, { ...common, fill: color }),
  dots: ({ rows, common, color, mark: { style } }: Parts) =>
    Plot.dot(rows, {
      ...common,
      r: style.width ?? 4,
      symbol: style.symbol ?? "circle",
      fill: style.hollow ? "none" : color,
      stroke: style.hollow ? color : "none",
    }),
  labels: ({ rows, common, color, mark }: Parts) =>
    Plot.text(rows, {
      ...common,
      clip: false,
      text: mark.texts,
      fill: color,
      stroke: PAPER,
      fontSize: mark.style.size ?? 13,
      fontWeight: 600,
    }),
  contours,
};

export function toPlotMark(mark: Mark, clip: boolean): Plot.Markish {
  const { style, columns, options } = mark;
  const color = `var(--gbm-${style.color ?? "data"})`;
  const className = style.animate ? "enters" : undefined;
  const common = { ...columns, ...options, opacity: style.opacity, clip, className };
  const stroked = {
    ...common,
    stroke: color,
    strokeWidth: style.width ?? 2,
    strokeDasharray: style.dashed ? "5 4" : undefined,
  };
  const rows = Object.values(columns)[0] ?? [];
  return KINDS[mark.kind]({ rows, color, stroked, common, mark });
}
