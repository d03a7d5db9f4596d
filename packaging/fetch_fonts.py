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
    "hand": """alex-brush allura amatic-sc annie-use-your-telescope architects-daughter arizonia bad-script
        balsamiq-sans beth-ellen bilbo bilbo-swash-caps birthstone bonheur-royale borel calligraffitti caramel
        carattere caveat caveat-brush cedarville-cursive charm charmonman chilanka clicker-script comforter comic-mono
        comic-neue comic-relief coming-soon condiment cookie corinthia courgette covered-by-your-grace crafty-girls
        damion dancing-script dawning-of-a-new-day dekko delicious-handrawn delius delius-swash-caps
        edu-au-vic-wa-nt-hand edu-nsw-act-cursive edu-nsw-act-foundation edu-qld-beginner edu-sa-beginner
        edu-tas-beginner edu-vic-wa-nt-beginner engagement ephesis estonia farsan felipa fondamento freehand fuggles
        fuzzy-bubbles gaegu gamja-flower give-you-glory gloria-hallelujah gochi-hand grand-hotel grandstander
        grape-nuts great-vibes grechen-fuemen gveret-levin gwendolyn hachi-maru-pop handlee happy-monkey
        herr-von-muellerhoff hi-melody homemade-apple imperial-script indie-flower ingrid-darling inspiration
        island-moments italianno itim just-another-hand just-me-again-down-here kalam kaushan-script kavivanar
        kolker-brush league-script lemonada licorice liu-jian-mao-cao lobster-two long-cang loved-by-the-king
        luxurious-script ma-shan-zheng mali mansalva marck-script meddon meie-script merienda monsieur-la-doulaise
        montecarlo montez moon-dance mr-bedfort mr-de-haviland mrs-saint-delafield ms-madi my-soul mynerve
        nanum-brush-script nanum-pen-script neucha niconne norican nothing-you-could-do oleo-script oooh-baby
        over-the-rainbow pacifico pangolin parisienne passions-conflict patrick-hand permanent-marker
        petit-formal-script pinyon-script playball playpen-sans playwrite-au-qld playwrite-br playwrite-ca playwrite-cz
        playwrite-de-grund playwrite-de-sas playwrite-es playwrite-fr-moderne playwrite-fr-trad playwrite-ie
        playwrite-it-moderna playwrite-it-trad playwrite-nl playwrite-no playwrite-nz playwrite-pl playwrite-us-modern
        playwrite-us-trad poor-story quintessential qwigley qwitcher-grypen rancho redressed reenie-beanie rochester
        rock-salt rouge-script ruthie sacramento sassy-frass satisfy schoolbell seaweed-script sedgwick-ave
        send-flowers sevillana shadows-into-light shadows-into-light-two shantell-sans short-stack single-day smooch
        solitreo square-peg sriracha stalemate style-script sue-ellen-francisco sunshiney swanky-and-moo-moo tangerine
        the-girl-next-door the-nautigal twinkle-star updock vibur vujahday-script waiting-for-the-sunrise water-brush
        waterfall whisper windsong yellowtail yesteryear yomogi yusei-magic zcool-kuaile zen-kurenaido zeyada
        zhi-mang-xing""",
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
