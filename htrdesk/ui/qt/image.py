"""Between NumPy pictures and Qt's."""

import cv2
import numpy as np
from PySide6.QtGui import QImage, QPixmap

from htrdesk.document.page import Pixels


def to_pixmap(picture: Pixels) -> QPixmap:
    rows = np.ascontiguousarray(picture)
    kind = QImage.Format.Format_Grayscale8 if rows.ndim == 2 else QImage.Format.Format_RGB888
    # The QImage only borrows the array; converting it makes the copy.
    image = QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], kind)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_RGB32))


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
