import numpy as np
import pytest
from support import build

from susceptibility_mapper.core.terrain.local import Surface, disc, focal_sum, position_index, vector_ruggedness

TURN = np.array([[np.cos(0.5), -np.sin(0.5)], [np.sin(0.5), np.cos(0.5)]])
GRIDS = {
    "north-up": np.diag([10.0, -10.0]),
    "south-up": np.diag([10.0, 10.0]),
    "oblong": np.diag([6.0, -15.0]),
    "rotated": TURN @ np.diag([8.0, -12.0]),
}
grids = pytest.mark.parametrize("steps", GRIDS.values(), ids=GRIDS)


def ground(steps, reach=20):
    row, col = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    return np.tensordot(steps, [col, row], 1)


def framed(z, margin=1):
    return np.pad(z.astype(np.float32), margin, constant_values=np.nan)


def surface(z, steps):
    return Surface(framed(z), steps[..., None, None])


@grids
def test_a_plane_is_a_plane_up_to_its_edges_and_voids(steps):
    x, y = ground(steps)
    z = 0.3 * x - 0.4 * y
    z[5, 5] = z[10:14, 20:30] = z[30, 8] = z[30, 10] = np.nan
    valid, shape = ~np.isnan(z), surface(z, steps)
    assert shape.slope()[valid] == pytest.approx(np.degrees(np.arctan(0.5)), abs=1e-3)
    assert shape.aspect()[valid] == pytest.approx(np.degrees(np.arctan2(-0.3, 0.4)) + 360, abs=1e-3)
    for name in ("curvature", "plan_curvature", "profile_curvature", "convergence"):
        assert getattr(shape, name)()[valid] == pytest.approx(0, abs=1e-3), name
    rises = 0.3 * ground(steps, 1)[0] - 0.4 * ground(steps, 1)[1]
    assert shape.tri()[valid] == pytest.approx(np.linalg.norm(rises), rel=1e-4)
    footprint = disc(50, steps)
    assert position_index(framed(z, len(footprint) // 2 + 1), footprint)[valid] == pytest.approx(0, abs=1e-3)
    ruggedness = vector_ruggedness(Surface(framed(z, 3), steps[..., None, None]), np.pad(valid, 2), 5)
    assert ruggedness[valid] == pytest.approx(0, abs=1e-9)


@grids
def test_a_cone(steps):
    x, y = ground(steps)
    r = np.hypot(x, y)
    shape, flank = surface(-0.5 * r, steps), np.pad(r[1:-1, 1:-1] > 110, 1)
    assert shape.slope()[flank] == pytest.approx(np.degrees(np.arctan(0.5)), abs=0.15)
    assert (shape.aspect() - np.degrees(np.arctan2(x, y)) + 180)[flank] % 360 == pytest.approx(180, abs=0.3)
    assert shape.plan_curvature()[flank] == pytest.approx(50 / r[flank], rel=0.02)
    assert shape.profile_curvature()[flank] == pytest.approx(0, abs=0.01)
    assert (shape.convergence()[flank] > 0).all()
    assert shape.aspect()[20, 20] == -1


@grids
def test_a_saddle(steps):
    x, y = ground(steps)
    z = (3 * x**2 - 2 * y**2 + x * y) / 2000 + x / 7
    zx, zy, xx, yy, xy = (6 * x + y) / 2000 + 1 / 7, (x - 4 * y) / 2000, 0.003, -0.002, 0.0005
    shape, inner = surface(z, steps), np.s_[1:-1, 1:-1]
    expected = {
        "slope": np.degrees(np.arctan(np.hypot(zx, zy))),
        "curvature": np.full(z.shape, -100 * (xx + yy)),
        "profile_curvature": 100 * (xx * zx**2 + 2 * xy * zx * zy + yy * zy**2) / (zx**2 + zy**2),
        "plan_curvature": -100 * (xx * zy**2 - 2 * xy * zx * zy + yy * zx**2) / (zx**2 + zy**2),
    }
    for name, values in expected.items():
        assert getattr(shape, name)()[inner] == pytest.approx(values[inner], abs=2e-3), name


@pytest.mark.parametrize("sign", [1, -1])
def test_a_peak_is_positive_and_a_pit_negative(sign):
    steps = GRIDS["north-up"]
    z = -sign * np.hypot(*ground(steps))
    shape = surface(z, steps)
    assert shape.convergence()[20, 20] == pytest.approx(100 * sign)
    assert shape.curvature()[20, 20] == pytest.approx(40 * sign)
    assert position_index(framed(z, 2), disc(0, steps))[20, 20] == pytest.approx(sign * (40 + 40 * 2**0.5) / 9)


def test_level_ground_and_a_lone_cell_have_finite_factors():
    for z in (np.full((5, 5), 812.3), np.array([[3.0]])):
        shape = surface(z, GRIDS["north-up"])
        assert (shape.aspect() == -1).all()
        for name in ("slope", "curvature", "plan_curvature", "profile_curvature", "tri", "convergence"):
            assert not getattr(shape, name)().any()


def test_focal_sums_match_a_correlation():
    from scipy.ndimage import correlate

    values, footprint = build.smooth((40, 50), 1).astype(float), disc(55, GRIDS["rotated"])
    reach = len(footprint) // 2
    assert focal_sum(values, footprint) == pytest.approx(correlate(values, footprint)[reach:-reach, reach:-reach])
