import numpy as np
import pytest

from susceptibility_mapper.core.derive.circles import LineDensity
from susceptibility_mapper.core.derive.nearest import Nearest
from susceptibility_mapper.core.derive.plane import Plane
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster.grid import Grid, Window
from susceptibility_mapper.core.raster.ground import Ground

TRANSFORMS = [(5e5, 10, 0, 4e6, 0, -10), (5e5, 6, 0, 4e6, 0, 15), (5e5, 8, 5, 4e6, 4, -11)]


def scene(seed, width, height, count):
    """A grid, and points, short segments and long ones on and around it, in cells and in metres."""
    rng = np.random.default_rng(seed)
    grid = Grid(width, height, TRANSFORMS[seed % 3], "")
    start = rng.uniform(-0.3, 1.3, (2, count)) * [[width], [height]]
    cells = np.vstack([start, start + rng.normal(size=(2, count)) * rng.choice([0, 0.5, 8, 60], count)])
    return grid, cells, np.array([*grid.to_map(*cells[:2]), *grid.to_map(*cells[2:])])


def places(grid):
    x, y = grid.centres(np.arange(grid.cells).reshape(grid.height, grid.width))
    return x + 1j * y


def ends(metres):
    return zip(metres[0] + 1j * metres[1], metres[2] + 1j * metres[3])


@pytest.mark.parametrize(("seed", "count"), list(enumerate([1, 2, 5, 30, 100, 200])))
def test_distances_are_those_of_a_full_search(seed, count):
    grid, _, metres = scene(seed, 530, 70 + 40 * seed, count)
    centres, expected = places(grid), np.inf
    for a, b in ends(metres):
        share = np.clip(((centres - a) / (b - a)).real, 0, 1) if a != b else 0
        expected = np.minimum(expected, abs(centres - a - share * (b - a)))
    nearest = Nearest(metres, Plane(Ground(grid)))
    np.testing.assert_allclose(nearest.distances(grid.whole, SILENT), expected, rtol=1e-6, atol=1e-3)
    window = Window(251, 13, 270, 31)
    np.testing.assert_allclose(nearest.distances(window, SILENT), expected[window.slices], rtol=1e-6, atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("radius", "error"), [(8, 1e-5), (35, 1e-5), (70, 1e-5), (250, 0.01), (2500, 0.002)])
def test_densities_are_the_lengths_within_each_circle(seed, radius, error):
    grid, cells, metres = scene(seed, 150, 110, 60)
    centres, expected = places(grid), 0
    for a, b in ((a, b) for a, b in ends(metres) if a != b):
        foot = (centres - a) / (b - a)
        half = np.sqrt(np.maximum((radius / abs(b - a)) ** 2 - foot.imag**2, 0))
        expected += abs(b - a) * (np.clip(foot.real + half, 0, 1) - np.clip(foot.real - half, 0, 1))
    expected = expected / 1000 / (np.pi * (radius / 1000) ** 2)
    density, found = LineDensity(cells, Ground(grid), radius), np.empty(centres.shape)
    for window in grid.windows(64, 80):
        found[window.slices] = density.densities(window, SILENT)
    assert abs(found - expected).mean() <= error * expected.mean()
    assert abs(found - expected).max() <= 10 * error * expected.max()


def test_density_is_exactly_zero_away_from_lines():
    grid = Grid(200, 200, TRANSFORMS[0], "")
    found = LineDensity(np.array([[20.0], [-50], [20], [300]]), Ground(grid), 300).densities(grid.whole, SILENT)
    assert found[:, :50].all()
    assert not found[:, 52:].any()


def test_only_the_known_part_of_a_circle_counts():
    grid, known = Grid(120, 100, TRANSFORMS[0], ""), np.ones((100, 120), bool)
    known[:, 80:] = False
    across = np.array([[0, row + 0.5, 80, row + 0.5] for row in range(100)]).T
    for radius in (60, 300):
        found = LineDensity(across, Ground(grid), radius, known).densities(grid.whole, SILENT)
        assert found[known] == pytest.approx(100, rel=0.05)
