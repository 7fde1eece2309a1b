"""The benchmarks are too slow to run here, but each must at least start."""

import runpy
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "ops" / "bench"


@pytest.mark.parametrize("path", sorted([*BENCH.glob("*.py"), *BENCH.glob("versus/*.py")]), ids=lambda path: path.stem)
def test_a_benchmark_finds_all_that_it_imports(path):
    assert runpy.run_path(str(path))["__doc__"]
