"""The notebooks run from top to bottom, use only public names, and are stored with their results."""

import ast
from importlib import import_module
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_notebooks_are_found():
    assert NOTEBOOKS


@pytest.mark.slow
@each_notebook
def test_a_notebook_runs_and_shows_its_charts(path, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=900, startup_timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in code_cells(notebook):
        pictures = [output for output in cell.outputs if "image/png" in output.get("data", {})]
        assert len(pictures) == ("chart(" in cell.source), cell.source
    assert not list(tmp_path.iterdir()), "the notebook leaves files behind"


@each_notebook
def test_a_notebook_is_stored_with_the_results_of_one_clean_run(path):
    cells = code_cells(nbformat.read(path, as_version=4))
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell.outputs]
    assert outputs and not [one for one in outputs if one.output_type == "error" or one.get("name") == "stderr"]
    assert "/tmp/" not in str(outputs)


@each_notebook
def test_a_notebook_imports_only_public_names(path):
    code = ast.parse("\n".join(cell.source for cell in code_cells(nbformat.read(path, as_version=4))))
    for node in ast.walk(code):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("skullking_tichu"):
            package = import_module(node.module)
            subpackages = {init.parent.name for init in Path(package.__file__).parent.glob("*/__init__.py")}
            assert {alias.name for alias in node.names} <= {*package.__all__, *subpackages}
