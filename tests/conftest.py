"""Makes the checkout importable as `susceptibility_mapper`, whatever its folder is called, and isolates QGIS."""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

SCRATCH = Path(tempfile.mkdtemp(prefix="susceptibility-tests-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
(SCRATCH / "plugins").mkdir()
(SCRATCH / "plugins" / "susceptibility_mapper").symlink_to(Path(__file__).resolve().parents[1])
sys.path.insert(0, str(SCRATCH / "plugins"))

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QGIS_CUSTOM_CONFIG_PATH"] = str(SCRATCH / "profile")

pytest_plugins = ["support.fixtures", "support.chain"]
