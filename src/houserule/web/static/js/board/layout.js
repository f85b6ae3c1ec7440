// Fits any game's panels to a wide screen. The stage, on the left, holds the main panels in rows
// and never scrolls. The rack, on the right, holds the others in columns and scrolls if it must.
// Every sensible split is scored and the best one wins.

export const GAP = 12;
const LEGIBLE_WIDTH = 370;
const LARGEST_SIDE = 760;
const MOST_ON_STAGE = 6;
const LARGEST_SCALE = { main: 1.9, mine: 1.4, side: 1.15 };
const WELL_FILLED = 0.35;
const RELUCTANCE_TO_CHANGE = 0.25;

/**
 * @typedef {{ panel: Panel, width: number }} Placed
 * @typedef {{ shape: string, rows: Placed[][], columns: Placed[][], score: number }} Plan
 */

/**
 * @param {Panel[]} panels
 * @param {number} width
 * @param {number} height
 * @param {string} previousShape
 * @returns {Plan}
 */
export function plan(panels, width, height, previousShape) {
  /** @type {Plan} */
  let best = { shape: "", rows: [], columns: [], score: -Infinity };
  for (const { shape, rows, racked } of splits(panels)) {
    for (const [count, columnWidth] of racks(racked.length, width)) {
      const stage = fitStage(rows, width - count * (columnWidth + GAP), height);
      const rack = fitRack(racked, count, columnWidth, height, stage.largestBeside);
      const fullShape = `${shape}/${count}`;
      const score = stage.score + rack.score + (fullShape === previousShape ? RELUCTANCE_TO_CHANGE : 0);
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
      yield { shape: `${staged}/${breaks}`, rows, racked: inOrder.slice(staged) };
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
  const squint = Math.max(0, 0.8 - width / Math.min(naturalWidth(panel), LEGIBLE_WIDTH));
  const weight = { main: panel.zoom ? 8 : 3, mine: 1.6, side: 0.6 }[panel.place];
  return weight * (Math.log(scale) - 5 * squint - hidden * (panel.place === "side" ? 1.5 : 30));
}

/** @param {Panel[][]} rows @param {number} width @param {number} height */
function fitStage(rows, width, height) {
  const heights = rows.map((row) => Math.max(...row.map((panel) => heightAt(panel, naturalWidth(panel)))));
  const scale = Math.min(
    LARGEST_SCALE.main,
    (height - GAP * (rows.length - 1)) / sum(heights),
    ...rows.map((row) => (width - GAP * (row.length - 1)) / sum(row.map(naturalWidth))),
  );
  const placed = rows.map((row) => row.map((panel) => ({ panel, width: naturalWidth(panel) * scale })));
  const strays = placed.flat().filter(({ panel }) => panel.place !== "main").length;
  // Nobody else's things should look larger than my own, and no main panel larger than the first.
  const others = rows.flat().some((panel) => panel.place === "mine") ? scale : LARGEST_SCALE.mine;
  const largestBeside = { main: scale, mine: others, side: others };
  // Other things being equal, the rack's even columns look tidier.
  return { rows: placed, largestBeside, score: sum(placed.flat().map((each) => worth(each))) - 0.1 * strays };
}

/**
 * @param {Panel[]} panels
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
    const placed = { panel, width: Math.min(columnWidth, naturalWidth(panel) * largest[panel.place]) };
    const tall = heightAt(panel, placed.width);
    bottoms[shortest] += GAP + tall;
    columns[shortest].push(placed);
    const below = bottoms[shortest] - height;
    score += worth(placed, below > 0 ? Math.min(0.3 + below / tall, 1) : 0);
  }
  // A column with only a scrap in it leaves the table lopsided.
  const emptiness = sum(bottoms.map((bottom) => Math.max(0, 1 - bottom / (WELL_FILLED * height))));
  return { columns, score: score - 1.5 * emptiness };
}
