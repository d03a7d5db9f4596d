"""Pictures in grey, and at another size."""

import cv2
import numpy as np

from htrdesk.document.page import Grey, Pixels


def to_grey(picture: Pixels) -> Grey:
    return picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))


def resized(image: Pixels, width: float, height: float) -> Pixels:
    size = max(1, round(width)), max(1, round(height))
    shrinking = size[0] * size[1] < image.shape[0] * image.shape[1]
    return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_CUBIC))


def rescaled(image: Pixels, factor: float) -> Pixels:
    return resized(image, image.shape[1] * factor, image.shape[0] * factor)
