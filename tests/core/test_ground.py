import numpy as np
import pytest
from osgeo import osr

from susceptibility_mapper.core.raster.grid import Grid, Window, reproject
from susceptibility_mapper.core.raster.ground import Ground


def wkt(code):
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(code)
    return crs.ExportToWkt()


def test_a_survey_projection_is_taken_at_its_word():
    grid = Grid(100, 100, (500_000, 30, 0, 4_000_000, 0, -20), wkt(32639))
    assert Ground(grid).areas(grid.whole).item() == 600


def test_feet_become_metres():
    grid = Grid(10, 10, (6_000_000, 100, 0, 2_000_000, 0, -100), wkt(2227))
    assert Ground(grid).areas(grid.whole).item() == pytest.approx(30.48006**2)


def test_degrees_follow_the_ellipsoid():
    # At 45° a degree of WGS 84 is 78,847 m of longitude and 111,132 m of latitude.
    ground = Ground(Grid(101, 101, (9.495, 0.01, 0, 45.505, 0, -0.01), wkt(4326)))
    assert ground.steps(Window(50, 50, 1, 1)).ravel() == pytest.approx([788.47, 0, 0, -1111.32], abs=0.01)
    x, y = ground.to_metres([10, 10], [44.9, 45.1])
    assert np.hypot(np.diff(x), np.diff(y)) == pytest.approx(22226.4, abs=1)


def test_web_mercator_is_not_believed():
    x, y = reproject(10, 60, wkt(4326), wkt(3857))
    grid = Grid(10, 10, (float(x), 100, 0, float(y), 0, -100), wkt(3857))
    assert Ground(grid).areas(grid.whole).mean() == pytest.approx(2510, rel=0.005)


def test_grids_match_within_rounding_only():
    grid = Grid(50, 40, (500_000, 10, 0, 4_000_000, 0, -10), wkt(32639))
    assert grid.matches(Grid(50, 40, (500_000.00004, 10, 0, 4_000_000, 0, -10), grid.crs))
    assert not grid.matches(Grid(50, 40, (500_001, 10, 0, 4_000_000, 0, -10), grid.crs))
    assert not grid.matches(Grid(50, 40, grid.transform, wkt(32638)))
    assert grid.offset_of(grid.part(Window(3, 4, 5, 6))) == (3, 4)
