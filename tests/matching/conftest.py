import os

import pytest

from parlour.matching import ModelUnavailable, fetch_model


@pytest.fixture(scope="session")
def model_folder():
    """The real model, fetched at most once, to where `parlour model download` puts it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PARLOUR_MODEL")
        try:
            return fetch_model()
        except ModelUnavailable as error:
            # Only a developer who is offline may do without it.
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture
def with_model(model_folder, monkeypatch):
    monkeypatch.setenv("PARLOUR_MODEL", str(model_folder))


@pytest.fixture(params=["words_alone", "with_model"])
def either_way(request):
    if request.param == "with_model":
        request.getfixturevalue("with_model")
