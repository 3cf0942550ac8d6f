/** Draws the marks of labs/kit/dense.py. Plot would make an element for each dot or cell. */
import * as Plot from "@observablehq/plot";
import { svg } from "../core/dom";
import type { Mark } from "./marks";

type Parts = { rows: unknown[]; color: string; mark: Mark };

const DEEPEST_TINT = 0.32;

const circle = (x: number, y: number, r: number) =>
  `M${x - r},${y}a${r},${r} 0 1 1 ${2 * r},0a${r},${r} 0 1 1 ${-2 * r},0`;
const square = (x: number, y: number, r: number) =>
  `M${x - r},${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;

export function cloud({ rows, color, mark: { columns, style } }: Parts): Plot.Markish {
  const shape = style.symbol === "square" ? square : circle;
  const render: Plot.RenderFunction = (index, _, { x = [], y = [] }) => {
    const dots = Array.from(index, (row) => shape(x[row], y[row], columns.radius?.[row] ?? 0));
    return svg("path", { d: dots.join(""), fill: color, "fill-opacity": style.opacity ?? 1 });
  };
  return Plot.dot(rows, { x: columns.x, y: columns.y, render });
}

/** One path for each level, in a space where a cell is one unit. Equal rows are drawn as one. */
function pathsByLevel(grid: string[]): Map<number, string> {
  const paths = new Map<number, string>();
  let first = 0;
  grid.forEach((row, index) => {
    if (row === grid[index + 1]) return;
    for (const run of row.matchAll(/([1-9])\1*/g)) {
      const [level, width] = [Number(run[1]), run[0].length];
      const box = `M${run.index},${first}h${width}V${index + 1}h${-width}z`;
      paths.set(level, (paths.get(level) ?? "") + box);
    }
    first = index + 1;
  });
  return paths;
}

export function shades({ rows, color, mark: { columns, options } }: Parts): Plot.Markish {
  const { rows: grid, levels } = options as { rows: string[]; levels: number };
  const render: Plot.RenderFunction = (_, __, { x = [], y = [] }) => {
    const [across, up] = [(x[1] - x[0]) / (grid[0]?.length ?? 1), (y[1] - y[0]) / grid.length];
    const transform = `translate(${x[0]},${y[0]}) scale(${across},${up})`;
    const group = svg("g", { transform, fill: color, "shape-rendering": "crispEdges" });
    for (const [level, d] of pathsByLevel(grid)) {
      group.append(svg("path", { d, "fill-opacity": (DEEPEST_TINT * level) / levels }));
    }
    return group;
  };
  return Plot.dot(rows, { x: columns.x, y: columns.y, render });
}
