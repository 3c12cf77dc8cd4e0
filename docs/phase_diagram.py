#!/usr/bin/python3
"""Measures the densities of liquid and vapour in the example "coexistence" at several temperatures.

It prints them as a table, and draws docs/phase-diagram.svg. Needs NumPy and Matplotlib. ATOMARIUM
names the program, which is build/atomarium by default.
"""

import os
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

DOCS = Path(__file__).resolve().parent
PROGRAM = os.environ.get("ATOMARIUM", str(DOCS.parent / "build" / "atomarium"))

TEMPERATURES = (0.40, 0.41, 0.42, 0.43, 0.44, 0.45)
STEPS = 900_000
SETTLING_STEPS = 100_000
STEPS_PER_FRAME = 1000
PARTS = 8
WIDTH, HEIGHT = 120.0, 30.0
STRIPS = 60
# How far from the middle of each phase its density is taken. Further out, the surface is felt.
HALF_WINDOW = 10.0
# Above this the slab breaks up, and its profile has no level part.
HOTTEST_FITTED = 0.44


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float


@dataclass(frozen=True)
class Coexistence:
    temperature: float
    liquid: Estimate
    vapour: Estimate
    profile: Numbers


# B. Smit and D. Frenkel, J. Chem. Phys. 94, 5663 (1991), truncated and shifted at 2.5.
PUBLISHED = Coexistence(0.42, Estimate(0.72, 0.02), Estimate(0.037, 0.005), np.empty(0))
CRITICAL_DENSITY, CRITICAL_TEMPERATURE = 0.35, 0.459


def frames_at(temperature: float) -> Iterator[Numbers]:
    """Runs the example, and gives the x of all atoms in each frame."""
    command = [PROGRAM, "run", "example:coexistence", "--threads=1", "--trajectory=-"]
    command += [f"--steps={STEPS}", f"--every={STEPS_PER_FRAME}"]
    command += [f"--set=thermostat.temperature={temperature}"]
    command += [f"--set=box.width={WIDTH}", f"--set=box.height={HEIGHT}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        assert run.stdout is not None
        for count in run.stdout:
            yield np.loadtxt(list(islice(run.stdout, int(count) + 1))[1:], usecols=1)
    if run.returncode != 0:
        raise SystemExit(f"The run at the temperature {temperature} failed.")


def centred_profile(x: Numbers) -> Numbers:
    """The density along x, with the slab moved to the middle. Its wandering would blur it."""
    centre = np.angle(np.exp(2j * np.pi * x / WIDTH).sum()) * WIDTH / (2 * np.pi)
    counts, _ = np.histogram((x - centre + WIDTH / 2) % WIDTH, STRIPS, (0, WIDTH))
    return np.asarray(counts / (WIDTH / STRIPS * HEIGHT), dtype=np.float64)


def strip_offsets() -> Numbers:
    return (np.arange(STRIPS, dtype=np.float64) + 0.5) * WIDTH / STRIPS - WIDTH / 2


def estimate(series: Numbers) -> Estimate:
    """Successive frames are alike, so the error comes from the means of long parts."""
    parts = np.array([part.mean() for part in np.array_split(series, PARTS)])
    return Estimate(float(series.mean()), float(parts.std(ddof=1) / np.sqrt(PARTS)))


def measure(temperature: float) -> Coexistence:
    profiles = np.array([centred_profile(x) for x in frames_at(temperature)])
    profiles = profiles[SETTLING_STEPS // STEPS_PER_FRAME + 1 :]
    distances = np.abs(strip_offsets())
    liquid = profiles[:, distances < HALF_WINDOW].mean(axis=1)
    vapour = profiles[:, distances > WIDTH / 2 - HALF_WINDOW].mean(axis=1)
    return Coexistence(temperature, estimate(liquid), estimate(vapour), profiles.mean(axis=0))


def well_parted(results: list[Coexistence]) -> list[Coexistence]:
    return [one for one in results if one.temperature <= HOTTEST_FITTED]


def critical_point(results: list[Coexistence]) -> tuple[Estimate, Estimate]:
    """Its density and temperature, with errors from fits to data that are shaken by their own.

    In two dimensions the gap between the densities closes as the eighth root of the distance from
    the critical temperature, and their mean runs along a straight line.
    """
    fitted = well_parted(results)
    temperatures = [one.temperature for one in fitted]
    random = np.random.default_rng(1)
    points = []
    for _ in range(2000):
        liquid = np.array([random.normal(one.liquid.mean, one.liquid.error) for one in fitted])
        vapour = np.array([random.normal(one.vapour.mean, one.vapour.error) for one in fitted])
        slope, intercept = np.polyfit(temperatures, (liquid - vapour) ** 8, 1)
        middle = np.polyfit(temperatures, (liquid + vapour) / 2, 1)
        points.append((np.polyval(middle, -intercept / slope), -intercept / slope))
    means, errors = np.mean(points, axis=0), np.std(points, axis=0)
    return Estimate(means[0], errors[0]), Estimate(means[1], errors[1])


def draw(results: list[Coexistence], density: Estimate, temperature: Estimate) -> Figure:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    diagram, slabs = figure.subplots(1, 2)
    for points, label, style in (
        ([PUBLISHED], "Smit and Frenkel", {"fmt": "s", "color": "#d55e00", "ms": 9, "mfc": "none"}),
        (well_parted(results), "Atomarium", {"fmt": "o", "color": "#0072b2", "ms": 3.5}),
    ):
        phases = [point.vapour for point in points] + [point.liquid for point in points]
        diagram.errorbar(
            [phase.mean for phase in phases],
            2 * [point.temperature for point in points],
            xerr=[phase.error for phase in phases],
            capsize=3,
            label=label,
            **style,
        )
    diagram.plot(CRITICAL_DENSITY, CRITICAL_TEMPERATURE, "*", color="#d55e00", ms=11)
    diagram.errorbar(
        density.mean,
        temperature.mean,
        temperature.error,
        density.error,
        "*",
        color="#0072b2",
        ms=11,
    )
    diagram.set(xlabel="Density", ylabel="Temperature", xlim=(0, 0.82), ylim=(0.393, 0.466))
    diagram.legend(loc="lower center", frameon=False, title="Stars are critical points")
    for result in results:
        slabs.plot(strip_offsets(), result.profile, label=f"T = {result.temperature:.2f}")
    slabs.set(xlabel="Distance from the middle of the slab", ylabel="Density", ylim=(0, 0.82))
    slabs.legend(loc="lower center", frameon=False, fontsize="small")
    return figure


def main() -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(measure, TEMPERATURES))
    print("| Temperature | Liquid | Vapour |\n|---|---|---|")
    for one in results:
        print(
            f"| {one.temperature:.2f} | {one.liquid.mean:.3f} ± {one.liquid.error:.3f} "
            f"| {one.vapour.mean:.3f} ± {one.vapour.error:.3f} |"
        )
    density, temperature = critical_point(results)
    print(f"\nCritical temperature: {temperature.mean:.3f} ± {temperature.error:.3f}")
    print(f"Critical density: {density.mean:.3f} ± {density.error:.3f}")
    figure = draw(results, density, temperature)
    # Without a date and random ids, the same runs give the same file.
    with rc_context({"svg.hashsalt": "atomarium"}):
        figure.savefig(DOCS / "phase-diagram.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
