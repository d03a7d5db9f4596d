"""Wrap the folder bundle for each platform."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from bootstrap import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = f"htrdesk-{PROJECT['version']}"
ICON = ROOT / "resources/icons/htrdesk.png"
MOST_LINUX_BYTES = 260e6
# What the bundle leaves to the desktop.
DEBIAN_DEPENDENCIES = """libstdc++6, libgl1, libegl1, libfontconfig1, libx11-6, libx11-xcb1, libxcb1, libdbus-1-3,
 libglib2.0-0t64 | libglib2.0-0, libwayland-client0, libwayland-cursor0, libzstd1, zlib1g, xkb-data,
 fonts-dejavu-core"""


def run(*command: str | Path) -> None:
    if not shutil.which(command[0]):
        sys.exit(f"Building needs {command[0]}, which is not installed.")
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"{command[0]} failed; its messages above say why.")


def linux(bundle: Path) -> Iterator[Path]:
    libraries = [*bundle.glob("_internal/torch/lib/libtorch_[cp]*.so"), *bundle.glob("_internal/libpython*")]
    run("strip", *libraries)
    for make in (_debian_package, _portable_archive):
        yield (file := make(bundle))
        if file.stat().st_size > MOST_LINUX_BYTES:
            sys.exit(f"{file.name} is over its limit of {MOST_LINUX_BYTES / 1e6:.0f} MB.")


def windows(bundle: Path) -> Iterator[Path]:
    homes = (
        Path(os.environ.get(name, ""), inside)
        for name, inside in (("ProgramFiles(x86)", ""), ("LOCALAPPDATA", "Programs"))
    )
    compiler = next((file for home in homes for file in home.glob("Inno Setup 6/ISCC.exe")), "ISCC")
    values = f"/DVersion={PROJECT['version']}", f"/DBundle={bundle}", f"/O{bundle.parent}", f"/F{NAME}-setup"
    run(compiler, "/Q", *values, ROOT / "packaging/htrdesk.iss")
    yield bundle.with_name(f"{NAME}-setup.exe")


def macos(bundle: Path) -> Iterator[Path]:
    stage, target = _empty_stage(), bundle.with_name(f"{NAME}-{platform.machine()}.dmg")
    run("ditto", bundle.with_suffix(".app"), stage / "htrdesk.app")
    shutil.copytree(bundle / "licences", stage / "htrdesk.app/Contents/Resources/licences")
    run("codesign", "--force", "--sign", "-", stage / "htrdesk.app")  # Adding the licences broke the first seal.
    (stage / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "htrdesk", "-srcfolder", stage, "-ov", "-format", "ULMO", target)
    yield target


def _debian_package(bundle: Path) -> Path:
    stage = _empty_stage()
    shutil.copytree(bundle, stage / "opt/htrdesk", symlinks=True, copy_function=os.link)
    machine = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    control = {
        "Package": "htrdesk",
        "Version": PROJECT["version"],
        "Architecture": machine,
        "Maintainer": "The htrdesk project",
        "Installed-Size": sum(file.lstat().st_size for file in bundle.rglob("*")) // 1024,
        "Depends": f"libc6 (>= {platform.libc_ver()[1]}), {DEBIAN_DEPENDENCIES}",
        "Section": "graphics",
        "Priority": "optional",
        "Description": PROJECT["description"],
    }
    files = {
        "DEBIAN/control": "".join(f"{name}: {value}\n" for name, value in control.items()).encode(),
        "usr/share/applications/htrdesk.desktop": (ROOT / "packaging/htrdesk.desktop").read_bytes(),
        "usr/share/mime/packages/htrdesk.xml": (ROOT / "packaging/htrdesk-mime.xml").read_bytes(),
        "usr/share/icons/hicolor/256x256/apps/htrdesk.png": ICON.read_bytes(),
    }
    for name, content in files.items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(content)
    for link, file in (("usr/bin/htrdesk", "htrdesk"), ("usr/share/doc/htrdesk/copyright", "licences/README.txt")):
        (stage / link).parent.mkdir(parents=True)
        (stage / link).symlink_to(f"/opt/htrdesk/{file}")
    run("chmod", "-R", "u=rwX,go=rX", stage)
    target = bundle.with_name(f"htrdesk_{PROJECT['version']}_{machine}.deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", stage, target)
    return target


def _portable_archive(bundle: Path) -> Path:
    target = bundle.with_name(f"{NAME}-linux-{platform.machine()}.tar.xz")
    run(
        "tar",
        "--owner=0",
        "--group=0",
        "-I",
        "xz -T0 --x86 --lzma2=preset=6",
        "-cf",
        target,
        "-C",
        bundle.parent,
        bundle.name,
    )
    return target


def _empty_stage() -> Path:
    shutil.rmtree(stage := ROOT / "build/stage", ignore_errors=True)
    stage.mkdir(parents=True)
    return stage


FOR_PLATFORM = {"linux": linux, "win32": windows, "darwin": macos}
