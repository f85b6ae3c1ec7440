// Fits any game's panels to a wide screen. The stage, on the left, holds the main panels in rows
// and never scrolls. The rack, on the right, holds the others in columns and scrolls if it must.
// Every sensible split is scored and the best one wins.

export const GAP = 12;
/** Every panel can be read at this width. */
export const PHONE_WIDTH = 374;
const LARGEST_SIDE = 760;
const MOST_ON_STAGE = 6;
const LARGEST_SCALE = { main: 2.5, mine: 2, side: 1.6 };
const WELL_FILLED = 0.35;
const WORTH_OF_FILLING = 6;
const COST_OF_SCROLLING = 1.2;
const RELUCTANCE_TO_CHANGE = 0.25;

/**
 * @typedef {Panel & { legible?: number }} Measured with the least width at which it can be read
 * @typedef {{ panel: Measured, width: number }} Placed
 * @typedef {{ shape: string, rows: Placed[][], columns: Placed[][], score: number }} Plan
 */

/**
 * @param {Measured[]} panels
 * @param {number} width
 * @param {number} height
 * @param {string} previousShape
 * @returns {Plan}
 */
export function plan(panels, width, height, previousShape) {
  /** @type {Plan} */
  let best = { shape: "", rows: [], columns: [], score: -Infinity };
  for (const { shape, rows, racked, flush } of splits(panels)) {
    for (const [count, columnWidth] of racks(racked.length, width)) {
      const stage = fitStage(rows, width - count * (columnWidth + GAP), height, flush);
      const rack = fitRack(racked, count, columnWidth, height, stage.largestBeside);
      const fullShape = `${shape}/${count}`;
      const area = sum(
        [...stage.rows, ...rack.columns].flat().map((each) => each.width * heightAt(each.panel, each.width)),
      );
      const filled = WORTH_OF_FILLING * Math.min(area / (width * height), 0.85);
      const score = stage.score + rack.score + filled + (fullShape === previousShape ? RELUCTANCE_TO_CHANGE : 0);
      if (score > best.score) best = { shape: fullShape, rows: stage.rows, columns: rack.columns, score };
    }
  }
  return best;
}

/** The panels by importance. @param {Panel[]} panels */
export function ordered(panels) {
  return ["main", "mine", "side"].flatMap((place) => panels.filter((panel) => panel.place === place));
}

/** Each way to put the first few panels on the stage and break them into rows. @param {Panel[]} panels */
function* splits(panels) {
  const inOrder = ordered(panels);
  const essential = panels.filter((panel) => panel.place !== "side").length;
  for (let staged = 1; staged <= Math.min(essential + 2, panels.length, MOST_ON_STAGE); staged++) {
    for (let breaks = 0; breaks < 2 ** (staged - 1); breaks++) {
      const rows = [[inOrder[0]]];
      for (let index = 1; index < staged; index++) {
        if ((breaks >> (index - 1)) & 1) rows.push([]);
        rows[rows.length - 1].push(inOrder[index]);
      }
      for (const flush of [false, true]) {
        yield { shape: `${staged}/${breaks}/${flush}`, rows, racked: inOrder.slice(staged), flush };
      }
    }
  }
}

/** Each number and width of columns. @param {number} panels @param {number} width */
function* racks(panels, width) {
  if (!panels) yield [0, 0];
  for (let count = 1; count <= Math.min(panels, 3); count++) {
    for (let column = 200; column <= 640 && count * (column + GAP) < width * 0.72; column += 10) yield [count, column];
  }
}

/** The width at which a panel looks as its artist meant. @param {Panel} panel */
function naturalWidth(panel) {
  const shrink = LARGEST_SIDE / Math.max(panel.width, panel.height);
  return panel.width * (panel.zoom && panel.place === "main" ? shrink : Math.min(shrink, 1));
}

/** @param {Panel} panel @param {number} width */
function heightAt(panel, width) {
  return (width * panel.height) / panel.width;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** How good it is to show a panel at a width, with a part of it scrolled out of sight. @param {Placed} placed */
function worth({ panel, width }, hidden = 0) {
  const scale = Math.min(width / naturalWidth(panel), LARGEST_SCALE[panel.place]);
  const squint = Math.max(0, 1 - width / (panel.legible || 0.8 * Math.min(naturalWidth(panel), PHONE_WIDTH)));
  const oversize = Math.max(0, width / naturalWidth(panel) - LARGEST_SCALE[panel.place]);
  const weight = { main: panel.zoom ? 8 : 3, mine: 1.6, side: 0.6 }[panel.place];
  const outOfSight = hidden * (panel.place === "side" ? 1.5 : 30);
  return weight * (Math.log(scale) - 5 * oversize - outOfSight) - (squint > 0 ? 2 + 20 * squint : 0);
}

/** All at one scale, each as its artist meant. @param {Panel[][]} rows @param {number} width @param {number} height */
function alike(rows, width, height) {
  const heights = rows.map((row) => Math.max(...row.map((panel) => heightAt(panel, naturalWidth(panel)))));
  const scale = Math.min(
    LARGEST_SCALE.main,
    height / sum(heights),
    ...rows.map((row) => (width - GAP * (row.length - 1)) / sum(row.map(naturalWidth))),
  );
  return rows.map((row) => row.map((panel) => ({ panel, width: naturalWidth(panel) * scale })));
}

/** Rows of one width, in which all are equally tall. @param {Panel[][]} rows @param {number} width @param {number} height */
function flushed(rows, width, height) {
  const shapes = rows.map((row) => sum(row.map((panel) => panel.width / panel.height)));
  const common = Math.min(width, height / sum(shapes.map((shape) => 1 / shape)));
  return rows.map((row, index) => {
    const tall = (common - GAP * (row.length - 1)) / shapes[index];
    return row.map((panel) => ({ panel, width: (tall * panel.width) / panel.height }));
  });
}

/** @param {Panel[][]} rows @param {number} width @param {number} height @param {boolean} flush */
function fitStage(rows, width, height, flush) {
  const placed = (flush ? flushed : alike)(rows, width, height - GAP * (rows.length - 1));
  const scale = placed[0][0].width / naturalWidth(rows[0][0]);
  const strays = placed.flat().filter(({ panel }) => panel.place !== "main").length;
  // Nobody else's things should look larger than my own, and no main panel larger than the first.
  const others = rows.flat().some((panel) => panel.place === "mine") ? scale : LARGEST_SCALE.mine;
  const largestBeside = { main: scale, mine: others, side: others };
  // Other things being equal, the rack's even columns look tidier.
  return { rows: placed, largestBeside, score: sum(placed.flat().map((each) => worth(each))) - 0.1 * strays };
}

/**
 * @param {Measured[]} panels
 * @param {number} count
 * @param {number} columnWidth
 * @param {number} height
 * @param {Record<Panel["place"], number>} largest scale
 */
function fitRack(panels, count, columnWidth, height, largest) {
  const columns = Array.from({ length: count }, () => /** @type {Placed[]} */ ([]));
  const bottoms = columns.map(() => -GAP);
  let score = 0;
  for (const panel of panels) {
    const shortest = bottoms.indexOf(Math.min(...bottoms));
    const placed = {
      panel,
      width: Math.min(columnWidth, Math.max(naturalWidth(panel) * largest[panel.place], panel.legible ?? 0)),
    };
    const tall = heightAt(panel, placed.width);
    bottoms[shortest] += GAP + tall;
    columns[shortest].push(placed);
    const below = bottoms[shortest] - height;
    score += worth(placed, below > 0 ? Math.min(0.3 + below / tall, 1) : 0);
  }
  // A column with only a scrap in it leaves the table lopsided.
  const emptiness = sum(bottoms.map((bottom) => Math.max(0, 1 - bottom / (WELL_FILLED * height))));
  const scrolls = Math.max(...bottoms) > height;
  return { columns, score: score - 1.5 * emptiness - (scrolls ? COST_OF_SCROLLING : 0) };
}
