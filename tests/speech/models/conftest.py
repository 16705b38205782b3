from tests.support.model_server import models_folder, server  # noqa: F401
