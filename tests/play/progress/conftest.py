import pytest

from tests.matches import ranked_advice


@pytest.fixture
def coach(coach, monkeypatch):
    """A coach whose grades are known beforehand."""
    monkeypatch.setattr(coach, "advice", ranked_advice)
    return coach
