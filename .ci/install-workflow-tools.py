"""Installs actionlint and act from conda-forge into a folder. Neither is on PyPI."""

import asyncio
import sys

import rattler

TOOLS = ["actionlint=1.7.12", "act=0.2.87"]


async def install(folder: str) -> None:
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], TOOLS, virtual_packages=machine)
    await rattler.install(packages, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1]))
