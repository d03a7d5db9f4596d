"""Things on a page that must give no text: drawings, ornaments, blots, rulers and colour charts."""

import cv2
import numpy as np

from htrdesk.training.synthesis.pieces import Pen, Piece, Placed, assembled

_COLOURS = ["Blue", "Cyan", "Green", "Yellow", "Red", "Magenta", "White", "3/Color", "Black"]


def drawing(rng: np.random.Generator) -> Piece:
    height, width = rng.integers(60, 260, 2).tolist()
    ink, pen = np.zeros((height, width), np.uint8), int(rng.integers(1, 4))
    for _ in range(rng.integers(1, 9)):
        corners = rng.uniform(0.05, 0.95, (rng.integers(2, 6), 2)) * (width, height)
        kind = rng.integers(5)
        if kind == 0:
            axes = (rng.uniform(0.05, 0.3, 2) * (width, height)).astype(int).tolist()
            cv2.ellipse(ink, corners[0].astype(int).tolist(), axes, 0, 0, 360, (220,), pen, cv2.LINE_AA)
        elif kind == 1:  # Hatching.
            step = rng.normal(0, 4, 2)
            strokes = [corners[0] + [(0, 0), (corners[1] - corners[0]) / 2] + step * each for each in range(12)]
            cv2.polylines(ink, [each.astype(np.int32) for each in strokes], False, (200,), 1, cv2.LINE_AA)
        elif kind == 2:  # A blot, or a punched hole.
            cv2.circle(ink, corners[0].astype(int).tolist(), int(rng.integers(2, 14)), (230,), -1, cv2.LINE_AA)
        else:
            path = corners if kind == 3 else cv2.resize(corners, (2, 80), interpolation=cv2.INTER_CUBIC)
            cv2.polylines(ink, [path.astype(np.int32)], bool(rng.integers(2)), (220,), pen, cv2.LINE_AA)
    return Piece(ink)


def ornament(rng: np.random.Generator) -> Piece:
    """A printer's border or rule, made of one figure over and over."""
    figure = cv2.resize(drawing(rng).ink, rng.integers(6, 26, 2).tolist(), interpolation=cv2.INTER_AREA)
    figure = (figure * (230 / max(figure.max(), 1))).astype(np.uint8)
    return Piece(np.tile(np.hstack([figure, figure[:, ::-1]]), (rng.choice([1, 1, 1, 4]), rng.integers(3, 16))))


def chart(pen: Pen, rng: np.random.Generator) -> Piece:
    """A ruler, a row of patches, or both, as archives lay them beside a page. Their labels are not the page's."""
    patch, count, pitch = int(rng.integers(36, 90)), int(rng.integers(6, 10)), rng.uniform(4, 8)
    parts: list[Placed] = []
    kind = rng.integers(3)
    if kind != 0:
        unit = rng.uniform(22, 60)
        ticks = np.zeros((22, patch * count), np.uint8)
        for tick in range(int(patch * count / unit * 10)):
            ticks[: 20 if tick % 10 == 0 else 13 if tick % 5 == 0 else 8, int(tick * unit / 10)] = 220
        parts += [(Piece(ticks), 0, 0)]
        parts += [(pen(str(each), pitch), each * unit, 25 + 1.6 * pitch) for each in range(int(patch * count / unit))]
    if kind != 1:
        tones = rng.permutation(np.linspace(0, 245, count)) if rng.random() < 0.7 else np.linspace(0, 245, count)
        gap, below = int(rng.integers(7)), rng.random() < 0.25
        for place, tone in enumerate(tones):
            parts.append((Piece(np.full((round(0.7 * patch), patch - gap), tone, np.uint8)), place * patch, 70))
            label = pen(_COLOURS[place] if patch > 7 * pitch else str(place + 1), pitch)
            parts.append((label, place * patch + 3, 76 + 0.7 * patch + 1.5 * pitch if below else 63))
    return Piece(assembled(parts).ink)
