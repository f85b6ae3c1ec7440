# /// script
# requires-python = ">=3.11"
# dependencies = ["mujoco==4.2.0", "numpy>=2"]
# ///
"""Fits the Jester's scatter (rules D-4 and D-5) to a rigid-body simulation of wooden cubes dropped on card.

Prints the `[[height]]` tables of data/jester.toml, each with the simulated figures behind it.
Run it as `uv run scripts/rattus_drop_fit.py`. docs/games/rattus.md lists the assumptions.
"""

import argparse
from dataclasses import dataclass

import mujoco
import numpy as np

HEIGHTS_CM = (30, 35, 40)
HALF_CUBE = 0.004  # lengths in metres
WOOD_DENSITY = 700  # beech, kg/m3
RAT_RADIUS, RAT_HALF_THICKNESS, CARD_DENSITY = 0.012, 0.001, 650
CUBE_CONTACT, RAT_CONTACT = 0.008, 0.016  # the [contact] table of jester.toml
FRICTION = 0.45  # painted wood on printed card
# The hand, as standard deviations along each axis: where it lets go, and the drift and spin that it gives.
HAND_OFFSET, HAND_DRIFT, HAND_SPIN = 0.008, 0.03, 5.0
GRAVITY = 9.81
TIMESTEP = 0.00005
CONTACT_TIME = 0.0003  # MuJoCo's spring: a contact lasts about a millisecond
LONGEST_DROP = 2.0  # seconds

LYING_CUBE = f'<geom type="box" size="{HALF_CUBE} {HALF_CUBE} {HALF_CUBE}" density="{WOOD_DENSITY}"/>'
LYING_RAT = f'<geom type="cylinder" size="{RAT_RADIUS} {RAT_HALF_THICKNESS}" density="{CARD_DENSITY}"/>'


@dataclass
class Table:
    """A level board with a falling cube, and perhaps a second body lying at the origin."""

    model: mujoco.MjModel
    data: mujoco.MjData

    @classmethod
    def make(cls, damping: float, lying: str = "", lying_height: float = 0.0) -> "Table":
        stiffness = CONTACT_TIME**-2
        other = f'<body pos="0 0 {lying_height}"><freejoint/>{lying}</body>' if lying else ""
        model = mujoco.MjModel.from_xml_string(f"""
            <mujoco>
              <option timestep="{TIMESTEP}" cone="elliptic" gravity="0 0 {-GRAVITY}"/>
              <default><geom friction="{FRICTION}" solref="{-stiffness} {-damping / CONTACT_TIME}"/></default>
              <worldbody><geom type="plane" size="2 2 0.1"/><body><freejoint/>{LYING_CUBE}</body>{other}</worldbody>
            </mujoco>""")
        return cls(model, mujoco.MjData(model))

    def arrive(self, at: np.ndarray, height: float, rng: np.random.Generator) -> None:
        """Skip the free fall: put the cube just above a point, tumbling, at the speed that the fall gave it."""
        mujoco.mj_resetData(self.model, self.data)
        turn = rng.normal(size=4)
        self.data.qpos[:7] = [*at, 0.016, *turn / np.linalg.norm(turn)]
        self.data.qvel[:6] = [
            *rng.normal(0, HAND_DRIFT, 2),
            -np.sqrt(2 * GRAVITY * (height - 0.016)),
            *rng.normal(0, HAND_SPIN, 3),
        ]

    def settle(self) -> None:
        while self.data.time < LONGEST_DROP:
            mujoco.mj_step(self.model, self.data, 400)
            speeds = np.abs(self.data.qvel).reshape(-1, 2, 3)
            if speeds[:, 0].max() < 0.005 and speeds[:, 1].max() < 1:
                return


def restitution(damping: float) -> float:
    """The share of its speed that a cube keeps when it lands flat."""
    table = Table.make(damping)
    table.data.qpos[2], table.data.qvel[2] = 0.005, -2.5
    mujoco.mj_step(table.model, table.data, 100)
    return float(table.data.qvel[2] / 2.5)


def damping_for(wanted: float) -> float:
    low, high = 0.0, 3.0
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if restitution(middle) > wanted else (low, middle)
    return low


def rolls(damping: float, height: float, drops: int, rng: np.random.Generator) -> np.ndarray:
    """From first impact to rest, on an empty board."""
    table, ends = Table.make(damping), []
    for _ in range(drops):
        table.arrive(np.zeros(2), height, rng)
        table.settle()
        ends.append(table.data.qpos[:2].copy())
    return np.array(ends)


def knocks(damping: float, height: float, drops: int, rng: np.random.Generator) -> np.ndarray:
    """How far a lying cube moves when another comes down within the contact distance."""
    table, ends = Table.make(damping, LYING_CUBE, HALF_CUBE), []
    for _ in range(drops):
        table.arrive(rng.uniform(-CUBE_CONTACT, CUBE_CONTACT, 2), height, rng)
        table.settle()
        ends.append(table.data.qpos[7:9].copy())
    return np.array(ends)


def flips(damping: float, height: float, drops: int, rng: np.random.Generator) -> int:
    """How many rat tokens end face up when a cube comes down within the contact distance."""
    table, flipped = Table.make(damping, LYING_RAT, RAT_HALF_THICKNESS), 0
    for _ in range(drops):
        angle = rng.uniform(0, 2 * np.pi)
        table.arrive(RAT_CONTACT * np.sqrt(rng.uniform()) * np.array([np.cos(angle), np.sin(angle)]), height, rng)
        table.settle()
        flipped += int(table.data.xmat[2][8] < 0)
    return flipped


def radii(points: np.ndarray) -> np.ndarray:
    return np.hypot(points[:, 0], points[:, 1])


def modelled(terms: int, most: int) -> np.ndarray:
    """Distances under S(terms, most) of rule D-4, in millimetres."""
    return radii(np.random.default_rng(0).integers(-most, most + 1, (5000, 2, terms)).sum(axis=2))


def fit(points: np.ndarray, terms: int) -> tuple[int, str]:
    """The k for which S(terms, k) is nearest to the points, by the mean gap between their distances' quantiles."""
    levels = np.linspace(0.025, 0.975, 20)
    seen = 1000 * radii(points)
    best = min(
        range(301),
        key=lambda most: np.abs(np.quantile(modelled(terms, most), levels) - np.quantile(seen, levels)).mean(),
    )
    simulated, model = np.quantile(seen, [0.5, 0.9]), np.quantile(modelled(terms, best), [0.5, 0.9])
    return best, "median and 90th percentile {:.0f} and {:.0f} mm simulated, {:.0f} and {:.0f} mm fitted".format(
        *simulated, *model
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=300, help="for each height and each of the three trials")
    parser.add_argument("--restitution", type=float, default=0.25, help="of a cube that lands flat on the board")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    damping, drops = damping_for(options.restitution), options.drops
    for cm in HEIGHTS_CM:
        # Every height gets the same throws, so that the differences between heights are not noise.
        height, rng = cm / 100, np.random.default_rng(options.seed)
        drift = rng.normal(0, HAND_DRIFT, (5000, 2)) * np.sqrt(2 * height / GRAVITY)
        print(f"\n[[height]]\ncm = {cm}")
        print("fall = {}  # {}".format(*fit(rng.normal(0, HAND_OFFSET, (5000, 2)) + drift, 2)))
        print("roll = {}  # {}".format(*fit(rolls(damping, height, drops, rng), 3)))
        print("knock = {}  # {}".format(*fit(knocks(damping, height, drops, rng), 2)))
        flipped = flips(damping, height, drops, rng)
        print(f"flip_percent = {round(100 * flipped / drops)}  # {flipped} of {drops} simulated hits", flush=True)


if __name__ == "__main__":
    main()
