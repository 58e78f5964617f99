import pytest

from codex.store import versions


@pytest.mark.parametrize("pattern", sorted({*versions.INDEXING, *versions.SETTLING}))
def test_no_file_that_a_version_names_has_moved_away(pattern):
    assert list(versions.PACKAGE.glob(pattern))
