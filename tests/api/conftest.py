def pytest_ignore_collect(collection_path, config):
    """The default run would spend seconds collecting the boundaries in every worker, only to deselect them."""
    if collection_path.name == "test_boundaries.py" and config.getoption("markexpr") == "not packaging":
        return True
    return None
