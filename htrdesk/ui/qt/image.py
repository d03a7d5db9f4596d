"""Between NumPy pictures and Qt's."""

from collections.abc import Sequence

import cv2
import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from htrdesk.document.page import Pixels


def to_pixmap(picture: Pixels) -> QPixmap:
    return QPixmap.fromImage(to_image(picture))


def ink_strip(pictures: Sequence[Pixels | None], size: QSize) -> QIcon:
    """Side by side, as many as fit. It is drawn for a dense screen, and keeps its colours when it is selected."""
    (strip := QPixmap(size * 2)).fill(Qt.GlobalColor.transparent)
    left, keep, smooth = 0, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    with QPainter(strip) as painter:
        for own in (to_pixmap(each).scaled(strip.size(), keep, smooth) for each in pictures if each is not None):
            if left + own.width() <= strip.width():
                painter.drawPixmap(left, (strip.height() - own.height()) // 2, own)
                left += own.width() + 10
    (made := QIcon(strip)).addPixmap(strip, QIcon.Mode.Selected)
    return made


def to_image(picture: Pixels) -> QImage:
    rows = np.ascontiguousarray(picture)
    kind = QImage.Format.Format_Grayscale8 if rows.ndim == 2 else QImage.Format.Format_RGB888
    # The QImage only borrows the array; converting it makes the copy.
    image = QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], kind)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def from_image(image: QImage) -> Pixels:
    """RGB, with anything transparent on white."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    rgba = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[:, : image.width()]
    return np.asarray(rgba[..., :3] + (255 - rgba[..., 3:]))


def toned(picture: Pixels, brightness: int, contrast: int) -> Pixels:
    """Both run from -100 to 100. Contrast turns about a light grey, so that faint ink darkens and paper stays."""
    if not brightness and not contrast:
        return picture
    levels = (np.arange(256) - 215) * 2 ** (contrast / 50) + 215 + brightness
    return np.asarray(cv2.LUT(picture, levels.clip(0, 255).astype(np.uint8)))
