"""Build the folder bundle and this platform's installers into dist/. Needs only Python 3.11 or later.

python packaging/build.py [--bundle-only]

Linux needs `dpkg-deb`, `strip` and `xz`, and Windows needs Inno Setup 6.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import bootstrap
import installers
from bootstrap import ROOT


def build_bundle() -> Path:
    from licences import write_licences

    folders = "--distpath", ROOT / "dist", "--workpath", ROOT / "build"
    installers.run(
        sys.executable,
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--log-level=WARN",
        *folders,
        ROOT / "packaging/htrdesk.spec",
    )
    bundle = ROOT / "dist/htrdesk"
    write_licences(bundle / "licences", ROOT / "build/htrdesk")
    return bundle


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bundle-only", action="store_true", help="make no installer")
    bundle_only = parser.parse_args().bundle_only
    if Path(sys.prefix).resolve() != bootstrap.ENVIRONMENT.resolve():
        bootstrap.install("[dev]")
        bootstrap.provide_qt_libraries()
        return subprocess.run([bootstrap.PYTHON, __file__, *sys.argv[1:]], check=False).returncode
    bundle = build_bundle()
    print(bundle)
    for file in () if bundle_only else installers.FOR_PLATFORM[sys.platform](bundle):
        print(f"{file}: {file.stat().st_size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
