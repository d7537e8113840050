"""Other programs, as references and as users run them."""

import json
import os
import shutil
import subprocess

import pytest


def rscript(package, code):
    """The numbers that R prints. The test is skipped without R or the package."""
    command = ["Rscript", "-e", f"suppressMessages(library({package}))", "-e", f"cat(format({{{code}}}, digits=15))"]
    if not shutil.which("Rscript") or subprocess.run(command[:3], capture_output=True).returncode:
        pytest.skip(f"R's {package} is not installed")
    return [float(word) for word in subprocess.check_output(command, text=True).split()]


def in_r(values):
    return f"c({','.join(repr(float(value)) for value in values)})"


class Console:
    """qgis_process in a fresh profile, which holds nothing but the plugin from its ZIP."""

    def __init__(self, folder):
        import package

        self.folder, self.program = folder, shutil.which("qgis_process.bin") or shutil.which("qgis_process")
        if os.environ.get("CONDA_PREFIX"):
            self.program = shutil.which("qgis_process")
        self.plugins = folder / "profiles" / "default" / "python" / "plugins"
        shutil.unpack_archive(package.build(folder), self.plugins)
        paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
        foreign = [path for path in paths if path and not os.path.lexists(f"{path}/susceptibility_mapper")]
        self.environment = {
            **os.environ,
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
            "PYTHONPATH": os.pathsep.join(foreign),
        }
        self.environment.pop("QGIS_PLUGINPATH", None)
        self.call([self.program, "plugins", "enable", "susceptibility_mapper"])

    def command(self, algorithm, *options, **values):
        lists = {key: value if isinstance(value, list) else [value] for key, value in values.items()}
        words = [f"{key}={item}" for key, items in lists.items() for item in items]
        return [self.program, "run", f"susceptibility:{algorithm}", *options, "--", *words]

    def call(self, command, **options):
        options = {"env": self.environment, "cwd": self.folder, **options}
        return subprocess.run(command, capture_output=True, text=True, **options)

    def run(self, algorithm, **values):
        done = self.call(self.command(algorithm, "--json", **values))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["results"]
