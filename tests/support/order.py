"""The order in which the files are dealt out, so that no core is idle at the end of a run."""

import pytest


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files that play sound in real time start first, and the quick ones fill the last gaps."""
    slow = {test.path for test in items if test.get_closest_marker("slow")}
    items.sort(key=lambda test: (not hasattr(test.module, "VirtualSound"), test.path not in slow))
