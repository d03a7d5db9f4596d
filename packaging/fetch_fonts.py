"""Fetch the openly licensed fonts that synthetic lines are drawn in.

    python packaging/fetch_fonts.py runs/material

Needs Debian's apt-get, and npm. The folder's layout is described in docs/training.md.
"""

import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

FONTSOURCE = {
    "hand": """alex-brush allura annie-use-your-telescope architects-daughter bad-script birthstone
        caveat caveat-brush cedarville-cursive chilanka comic-neue condiment cookie corinthia courgette
        covered-by-your-grace damion dancing-script delicious-handrawn delius ephesis farsan freehand gaegu
        gloria-hallelujah gochi-hand grand-hotel great-vibes handlee herr-von-muellerhoff homemade-apple
        indie-flower italianno itim kalam kaushan-script licorice liu-jian-mao-cao long-cang mansalva
        marck-script monsieur-la-doulaise montecarlo mr-de-haviland ms-madi nanum-brush-script nanum-pen-script
        neucha oooh-baby pacifico parisienne patrick-hand pinyon-script playpen-sans poor-story
        reenie-beanie rochester sacramento satisfy schoolbell shadows-into-light shantell-sans
        short-stack smooch sriracha sue-ellen-francisco swanky-and-moo-moo tangerine the-girl-next-door
        twinkle-star vibur whisper yellowtail yomogi zen-kurenaido zhi-mang-xing
        amatic-sc balsamiq-sans comic-mono comic-relief grandstander happy-monkey lemonada lobster-two
        ma-shan-zheng oleo-script permanent-marker rock-salt yusei-magic zcool-kuaile""",
    # Traced along the middle of their strokes, plain faces pass for hand printing.
    "plain": """abeezee alegreya-sans asap assistant barlow cabin catamaran chivo comfortaa didact-gothic dosis
        figtree fira-sans fredoka inder josefin-sans jost karla lexend m-plus-rounded-1c montserrat-alternates mulish
        nunito outfit overpass poppins pt-sans questrial quicksand raleway sniglet source-sans-3 tenor-sans ubuntu
        urbanist varela-round victor-mono work-sans yanone-kaffeesatz zen-maru-gothic""",
    "typewriter": """anonymous-pro courier-prime cousine ia-writer-mono ibm-plex-mono pt-mono special-elite""",
    "print": """arimo arvo besley bitter bodoni-moda carlito cinzel cormorant-sc crimson-text eb-garamond gelasio
        im-fell-english im-fell-english-sc lato libre-baskerville libre-caslon-text libre-franklin old-standard-tt
        open-sans oswald playfair-display rokkitt sorts-mill-goudy tinos unifrakturmaguntia""",
}
OTHER_NPM_HANDS = """@expo-google-fonts/allison @expo-google-fonts/hurricane @expo-google-fonts/la-belle-aurore
    @expo-google-fonts/meow-script @fontsource-variable/playwrite-de-la"""
DEBIAN_FONTS = {
    "hand": """fonts-breip fonts-dkg-handwriting fonts-ecolier-court
        fonts-kristi fonts-rufscript fonts-sjfonts
        fonts-bwht fonts-havana fonts-humor-sans fonts-joscelyn fonts-klee fonts-leckerli-one
        fonts-seto fonts-tlwg-purisa-ttf fonts-tomsontalks fonts-kiloji""",
    "typewriter": "fonts-gnutypewriter fonts-tlwg-typewriter-ttf fonts-tlwg-typist-ttf fonts-cmu fonts-freefont-ttf",
}
UNWANTED_FACES = re.compile("[bB]old|Bd|BI|It|Oblique|breipfont|-ex|kiloji_|cmun(?!tt|vt)|FreeS")


def unpack_npm(names: list[str], scratch: Path) -> Iterator[Path]:
    packed = subprocess.run(["npm", "pack", "--silent", *names], cwd=scratch, check=True, stdout=subprocess.PIPE)
    for name, file in zip(names, packed.stdout.decode().split(), strict=True):
        folder = scratch / name.rsplit("/")[-1]
        with tarfile.open(scratch / file) as archive:
            archive.extractall(folder, filter="data")
        yield folder


def unpack_debian(name: str, scratch: Path) -> Path:
    folder = scratch / name
    folder.mkdir()
    subprocess.run(["apt-get", "download", "-qq", name], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
    return folder


def keep_font(files: list[Path], target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy(file, target)


def fetch_fonts(target: Path, scratch: Path) -> None:
    packages = [(kind, f"@fontsource/{name}") for kind, names in FONTSOURCE.items() for name in names.split()]
    packages += [("hand", name) for name in OTHER_NPM_HANDS.split()]
    for (kind, _), folder in zip(packages, unpack_npm([name for _, name in packages], scratch), strict=True):
        patterns = ["*-latin-400-normal.woff", "*-latin-ext-400-normal.woff", "*400Regular.ttf", "*-wght-normal.woff2"]
        keep_font([file for pattern in patterns for file in folder.rglob(pattern)], target / kind / folder.name)
        if kind != "typewriter" and (italic := list(folder.rglob("*-latin*-400-italic.woff"))):
            keep_font(italic, target / kind / f"{folder.name}-italic")
    for kind, names in DEBIAN_FONTS.items():
        for name in names.split():
            for file in unpack_debian(name, scratch).rglob("*.[ot]tf"):
                if not file.is_symlink() and not UNWANTED_FACES.search(file.stem):
                    keep_font([file], target / kind / file.stem)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch_folder:
        fetch_fonts(Path(sys.argv[1], "fonts"), Path(scratch_folder))
