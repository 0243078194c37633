"""Plates that someone else made, each with its truth, as the public benchmark has them."""

import json

import cv2
import numpy as np

from canvas import GAMMA, Canvas
from plates import AS_FOUND, Plate, found_screen
from screens import with_spill
from solids import read_picture


def varied_case(seed, size, folder):
    """`folder` holds NAME/plate.png, NAME/truth.png and cases.json. A case is flipped, moved and exposed anew."""
    canvas = Canvas(seed, *size)
    name, facts = canvas.pick(list(json.loads((folder / "cases.json").read_text()).items()))
    both = np.dstack([read_picture(folder / name / "plate.png")[..., 2::-1], read_picture(folder / name / "truth.png")])
    scale = max(canvas.width / both.shape[1], canvas.height / both.shape[0])
    both = both if abs(scale - 1) < 0.05 else cv2.resize(both, None, fx=scale, fy=scale)
    both = cv2.copyMakeBorder(both, *[32] * 4, cv2.BORDER_REFLECT)[:: canvas.pick([1, -1]), :: canvas.pick([1, -1])]
    top, left = (canvas.count(0, have - wanted) for have, wanted in zip(both.shape, size[::-1]))
    both, gain = both[top : top + canvas.height, left : left + canvas.width], canvas.between(0.88, 1.04)
    picture, color, alpha = (
        np.minimum(both[..., :3] * gain, 1),
        np.minimum(both[..., 5:2:-1] * gain, 1),
        both[..., 6].copy(),
    )
    screen = np.float32(facts["screen"]) / 255 * gain
    lit = with_spill(canvas, color, alpha, screen**GAMMA, facts["spill"])
    found = found_screen(canvas, picture, alpha, screen)
    return Plate(picture, picture, alpha, color, lit, found, facts["mix"] == "linear", facts["spill"], AS_FOUND)
