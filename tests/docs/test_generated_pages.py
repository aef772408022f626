import pytest

from tools.build_docs import generated_pages

PAGES = generated_pages()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_generated_page_is_current(path):
    assert path.read_text(encoding="utf-8").splitlines() == PAGES[path].splitlines(), "run `make docs`"
