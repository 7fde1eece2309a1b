"""Two contracts for import-linter, which `pyproject.toml` names."""

from graphlib import CycleError, TopologicalSorter

import grimp
from importlinter import Contract, ContractCheck, output

from hellowin.domain.mechanics import shipped

MECHANICS, API = "hellowin.domain.mechanics", "hellowin.mechanic"


class _Listing(Contract):
    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault, bold=False)


class MechanicImports(_Listing):
    """Of Hellowin, a shipped mechanic imports only the public API, its own folder and those of its `uses`."""

    def check(self, graph: grimp.ImportGraph, verbose: bool) -> ContractCheck:
        faults = []
        for kind in shipped():
            folders = [f"{MECHANICS}.{it.name}." for it in (kind, *kind.uses)]
            for module in sorted(graph.find_descendants(f"{MECHANICS}.{kind.name}")):
                imported = (it for it in graph.find_modules_directly_imported_by(module) if it.startswith("hellowin"))
                faults += [f"{module} -> {it}" for it in imported if it != API and not it.startswith(tuple(folders))]
        return ContractCheck(kept=not faults, metadata={"faults": faults})


class NoCycles(_Listing):
    """No module imports itself by way of others. Imports that are only for types count too."""

    def check(self, graph: grimp.ImportGraph, verbose: bool) -> ContractCheck:
        try:
            TopologicalSorter({it: graph.find_modules_directly_imported_by(it) for it in graph.modules}).prepare()
        except CycleError as cycle:
            return ContractCheck(kept=False, metadata={"faults": [" -> ".join(reversed(cycle.args[1]))]})
        return ContractCheck(kept=True)
