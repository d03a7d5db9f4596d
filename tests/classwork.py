"""Two weeks of one class's work, drawn: an essay, and a quiz on a printed sheet."""

import cv2
import numpy as np
from drawing import STORY, write
from PIL import Image, ImageDraw

CLASS_LIST = """Class 7B, spring term
Surname;First name;Student ID
Martin;Helen;1001
Parker;Thomas;1002
Walker;Anna;1003
Walker;Anna;1004
Turner;James;1005
Robinson;Peter;1006
"""
HANDS = {
    "Helen Martin": ("Caveat", 44, 0),
    "Thomas Parker": ("LaBelleAurore", 38, 0),
    "Anna Walker": ("Caveat", 48, 0.25),
    "Anna Walker (2)": ("LaBelleAurore", 42, -0.2),
    "James Turner": ("Caveat", 40, -0.2),
    "Peter Robinson": ("LaBelleAurore", 40, 0.2),
}
SIZE = 1100, 1400
QUESTIONS = [
    "1. What is the capital of England?",
    "2. How many hours are there in a day?",
    "3. Which is a fish: A cat, B cod or C cow?",
    "4. Tick the box if whales breathe air.",
]
NAME_BOX = 190, 150, 700, 230
BOXES = [(110, 380 + 230 * row, right, 480 + 230 * row) for row, right in enumerate((700, 380, 260, 220))]


def in_the_hand_of(pupil, sheet, texts, left, top):
    face, size, slant = HANDS[pupil]
    for number, text in enumerate(texts):
        row, ink = top + 68 * number, Image.new("L", SIZE)
        write(ink, [text], left, row, face=face, size=size, ink=255)
        sheet.paste((25, 35, 90), mask=ink.transform(SIZE, Image.AFFINE, (1, slant, -slant * row, 0, 1, 0), 2))


def essay(pupil, written_name, texts):
    sheet = Image.new("RGB", SIZE, "white")
    in_the_hand_of(pupil, sheet, [written_name] * bool(written_name), 70, 100)
    in_the_hand_of(pupil, sheet, texts, 70, 220 if written_name else 100)
    return sheet


def essays():
    """Each sheet with its pupil. James goes on to a second sheet, and Helen's has a blank back."""
    misspelt = [STORY[0].replace("harbour", "harber"), *STORY[1:5]]
    return [
        ("James Turner", essay("James Turner", "James", STORY[:5])),
        ("James Turner", essay("James Turner", "", STORY[5:9])),
        ("Anna Walker", essay("Anna Walker", "Anna Walker", STORY[3:8])),
        ("Helen Martin", essay("Helen Martin", "Helen Martin", misspelt)),
        (None, Image.new("RGB", SIZE, "white")),
        ("Peter Robinson", essay("Peter Robinson", "Peter Robinsen", STORY[6:11])),
        ("Anna Walker (2)", essay("Anna Walker (2)", "Anna Walker", STORY[8:13])),
        ("Thomas Parker", essay("Thomas Parker", "Thomas Parker", STORY[2:7])),
    ]


def blank_quiz():
    sheet = Image.new("RGB", SIZE, "white")
    write(sheet, ["General knowledge, week two"], 70, 90, face="print", size=44)
    write(sheet, ["Name:"], 70, 205, face="print", size=34)
    write(sheet, QUESTIONS, 70, 350, 230, face="print", size=34)
    write(sheet, ["Please hand this sheet in before you leave."], 70, 1310, face="print", size=28)
    for box in (NAME_BOX, *BOXES):
        ImageDraw.Draw(sheet).rectangle(box, outline="black", width=2)
    return sheet


def quiz(pupil, answers):
    sheet = blank_quiz()
    for box, text in zip((NAME_BOX, *BOXES), (pupil.removesuffix(" (2)"), *answers), strict=True):
        if text == "✓":
            points = [(box[0] + x, box[1] + y) for x, y in ((25, 55), (45, 80), (88, 20))]
            ImageDraw.Draw(sheet).line(points, (25, 35, 90), 4)
        elif text:
            in_the_hand_of(pupil, sheet, [text], box[0] + 35, box[3] - 28)
    return sheet


def scanned(sheet, seed):
    rng = np.random.default_rng(seed)
    return sheet.rotate(rng.uniform(-1.5, 1.5), 3, translate=tuple(rng.integers(-25, 25, 2)), fillcolor="white")


def photographed(sheet, seed):
    """From an angle, on a desk, in uneven light."""
    rng, corners = np.random.default_rng(seed), np.float32([(0, 0), (SIZE[0], 0), SIZE, (0, SIZE[1])])
    matrix = cv2.getPerspectiveTransform(corners, np.float32(corners * 1.15 + 130 + rng.uniform(-70, 70, (4, 2))))
    seen = cv2.warpPerspective(np.asarray(sheet), matrix, (1530, 1880), borderValue=(120, 100, 80))
    light = np.linspace(0.95, 0.7, 1530)[:, None] * (1, 0.97, 0.9)
    return Image.fromarray((cv2.GaussianBlur(seen, (0, 0), 0.8) * light).astype(np.uint8))


ANSWERS = {
    "Thomas Parker": ("Madrid", "24", "B", "✓"),
    "Anna Walker (2)": ("Paris", "12", "A", ""),
    "Helen Martin": ("Madrid", "24", "B", "✓"),
    "James Turner": ("", "24", "C", "✓"),
    "Anna Walker": ("Madrid", "60", "B", ""),
}


def save_quiz_pile(folder):
    """Peter is absent, Thomas adds a sheet, and the last three are phone photos."""
    folder.mkdir()
    sheets = [quiz(pupil, answers) for pupil, answers in ANSWERS.items()]
    first, *rest = scanned(sheets[0], 0), essay("Thomas Parker", "", STORY[9:13]), scanned(sheets[1], 1)
    first.save(folder / "1 scans.pdf", save_all=True, append_images=rest, resolution=130, quality=90)
    for number, sheet in enumerate(sheets[2:], 2):
        photographed(sheet, number).save(folder / f"IMG_{number}.jpg", quality=88)
    return folder
