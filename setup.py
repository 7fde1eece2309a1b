"""Finds the packages. `pyproject.toml` cannot, since the folder `src` is itself the package `hellowin`."""

from setuptools import find_packages, setup

setup(packages=["hellowin", "hellowin.public", *(f"hellowin.{name}" for name in find_packages("src"))])
