"""The product's settings, with its data in a scratch folder."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("SIRAG_") and name != "SIRAG_CACHE"]:
    del os.environ[name]
os.environ["SIRAG_DATA"] = tempfile.mkdtemp(prefix="sirag-tests-")
atexit.register(shutil.rmtree, os.environ["SIRAG_DATA"], ignore_errors=True)

from sirag.web.settings import *  # noqa: E402, F403
from sirag.web.settings import DATA, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads lock it as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}
