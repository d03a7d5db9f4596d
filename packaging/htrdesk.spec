# PyInstaller's description of the folder bundle, for every platform. packaging/build.py runs it.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))
from htrdesk.pipeline.engine import KINDS

ICON = str(ROOT / "resources/icons/htrdesk.png")
# Training and clusters are for those who install with pip. pillow_heif has a GPL encoder, and readline is GPL.
LEFT_OUT = """tensorboard torch.utils.tensorboard fontTools optuna dask distributed pillow_heif readline tkinter
py pytest _pytest brotli mypy setuptools pkg_resources faker wordfreq scipy pandas matplotlib rich pygments yaml jinja2 networkx
fsspec grpc google sqlalchemy PySide6.QtNetwork PySide6.QtQml PySide6.QtOpenGL""".split()
UNUSED_FILES = re.compile(
    r"^torch/(include/|share/|test/|bin/(?!torch_shm_manager))|^torch/lib/.*(test|backend_with)"
    r"|\.(lib|pyi|a|h|cpp|jinja)$|^cv2/data/.*xml|opencv_videoio_ffmpeg|opengl32sw"
    r"|Qt6?(Qml|Quick|Network|OpenGL|Pdf|VirtualKeyboard|EglF)|/plugins/(tls|generic|egl|network|xcbgl)"
    r"|/plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)|libqgtk3|qpdf\.|Qt/translations/(?!qtbase_(fr|de))|qtvirtualkeyboard"
)
# The other system libraries belong to the desktop: copies would clash with its drivers and font settings.
SYSTEM_LIBRARY = re.compile(r"^(/usr)?/lib(64)?/([^/]*-linux-gnu/)?lib[^/]*$")
NOT_ON_EVERY_DESKTOP = re.compile(r"^lib(xcb-|xkbcommon|sqlite3|ssl|crypto|ffi|bz2|lzma|gomp|python|expat|mpdec)")


def used(entries):
    names = ((entry, Path(entry[0]).as_posix()) for entry in entries)
    return [
        entry
        for entry, name in names
        if not UNUSED_FILES.search(name)
        and (not SYSTEM_LIBRARY.search(entry[1]) or NOT_ON_EVERY_DESKTOP.search(name))
        and not (entry[2] == "SYMLINK" and UNUSED_FILES.search(entry[1]))
    ]


found = Analysis(
    [str(ROOT / "htrdesk/__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "htrdesk/resources"), (str(ROOT / "docs"), "htrdesk/resources/guides"), *copy_metadata("htrdesk")],
    hiddenimports=[*collect_submodules("htrdesk.formats"), *(each.partition(":")[0] for each in KINDS.values())],
    hookspath=[str(ROOT / "packaging/hooks")],
    excludes=LEFT_OUT,
    noarchive=sys.platform == "linux",  # Loose modules compress far better, which the size limit needs.
)
archive = PYZ(found.pure)


def program(name, **options):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, found.scripts, [("X utf8", None, "OPTION")], exclude_binaries=True, name=name, icon=icon, **options)


programs = [program("htrdesk")]
if sys.platform != "linux":
    programs.append(program("htrdesk-window", console=False))
folder = COLLECT(*programs, used(found.binaries), used(found.datas), name="htrdesk")

if sys.platform == "darwin":
    project = {"CFBundleTypeName": "htrdesk project", "CFBundleTypeExtensions": ["htrdesk", "htrmodel"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="htrdesk.app",
        icon=ICON,
        bundle_identifier="org.htrdesk.htrdesk",
        version=version("htrdesk"),
        info_plist={
            "CFBundleExecutable": "htrdesk-window",
            "CFBundleDocumentTypes": [project],
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
