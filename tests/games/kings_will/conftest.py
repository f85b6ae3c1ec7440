import pytest

import houserule as hr


@pytest.fixture
def corrected(tmp_path):
    """Loads an owner's corrections to one data file, and returns their module's id."""
    loaded = []

    def load(file, values):
        path = tmp_path / "my-box.toml"
        path.write_text(f'game = "kings-will"\n[{file}]\n{values}\n', encoding="utf-8")
        loaded.append(hr.load_rule_file(path))
        return loaded[-1].id

    yield load
    for manifest in loaded:
        hr.unregister(manifest)
