"""What the screen shows through: smoke, veils, glass, water and flame, and the blur of motion."""

import cv2
import numpy as np

from canvas import blurred, from_hsv, mix, smoothstep


def _pale(canvas):
    if canvas.chance(0.12):
        return canvas.color()
    value = canvas.between(0.55, 1) if canvas.chance(0.82) else canvas.between(0.03, 0.6)
    return from_hsv(canvas.between(0, 360), canvas.between(0, 0.07), value)


def _shaded(canvas, color):
    return np.clip(color * np.exp(canvas.noise(8 * canvas.unit) * canvas.pick([0, 0.04, 0.1]))[..., None], 0, 1)


def smoke(canvas):
    puffs = [
        canvas.spot(canvas.point(0.1), canvas.between(8, 36) * canvas.unit, canvas.by_ratio(0.5, 2))
        for _ in range(canvas.count(1, 5))
    ]
    extent = np.minimum(sum(puffs), 1.3)
    billows = canvas.fractal(canvas.by_ratio(5, 22) * canvas.unit, canvas.between(0.4, 0.75), canvas.count(3, 6))
    if canvas.chance(0.25):
        billows = canvas.warped(1.5 - 2.5 * np.abs(billows), 12 * canvas.unit, 3 * canvas.unit)
    density = np.maximum(extent * (1 + canvas.between(0.15, 0.8) * billows) - canvas.between(0, 0.3), 0)
    return _shaded(canvas, _pale(canvas)), 1 - np.exp(-canvas.by_ratio(0.25, 1.6) * density ** canvas.between(1, 1.6))


def veil(canvas):
    alpha = canvas.blank()
    for _ in range(canvas.count(1, 3)):
        sheet = canvas.painted([canvas.outline(canvas.point(0.2), canvas.between(10, 32) * canvas.unit)])
        folds = canvas.noise(canvas.by_ratio(1, 6) * canvas.unit, 8) * canvas.between(0.05, 0.5)
        alpha += sheet * np.exp(folds) * canvas.by_ratio(0.15, 0.9)
    alpha = canvas.warped(alpha, 20 * canvas.unit, 2.5 * canvas.unit)
    return _shaded(canvas, _pale(canvas)), 1 - np.exp(-blurred(alpha, canvas.by_ratio(0.5, 3)))


def _glassy(canvas, body, rim_width):
    """Nearly clear in the middle, with bright and dark reflections towards the rim."""
    rim = np.clip(2 * (1 - blurred(body, rim_width)), 0, 1) ** 2
    glints = smoothstep(1.2, 2, canvas.noise(canvas.by_ratio(0.5, 3) * canvas.unit + 1, canvas.by_ratio(1, 4)))
    strength = canvas.between(0.3, 0.9) * np.exp(0.4 * canvas.noise(3 * canvas.unit))
    alpha = body * np.clip(canvas.between(0, 0.15) + strength * rim + glints * canvas.between(0, 1), 0, 1)
    brightness = np.maximum(smoothstep(-1, 1, canvas.noise(2 * canvas.unit) + canvas.between(-1, 2)), glints)
    return mix(_pale(canvas) * 0.15, _pale(canvas), brightness[..., None]), alpha


def glass(canvas):
    things = [canvas.outline(canvas.point(0.2), canvas.between(4, 16) * canvas.unit) for _ in range(canvas.count(1, 3))]
    return _glassy(canvas, canvas.painted(things), canvas.by_ratio(1, 6))


def water(canvas):
    """A splash or a flurry: too many drops, and too unlike, to be taken for markers."""
    centre, reach = canvas.point(0.2), canvas.between(8, 45) * canvas.unit
    places = centre + canvas.rng.normal(0, reach, (canvas.count(80, 500), 2))
    body = canvas.painted([canvas.outline(place, canvas.by_ratio(0.08, 0.7) * canvas.unit + 0.5) for place in places])
    if canvas.chance(0.4):
        return _shaded(canvas, _pale(canvas)), blurred(body, canvas.by_ratio(0.4, 2))
    sheet = canvas.fractal(8 * canvas.unit, 0.6, 4) + 3 * canvas.spot(centre, reach / 1.5)
    return _glassy(canvas, np.maximum(body, smoothstep(2.3, 2.4, sheet)), canvas.by_ratio(1, 4))


def flame(canvas):
    heat = canvas.spot(canvas.point(0.2), canvas.by_ratio(2, 12) * canvas.unit, 2)
    heat = canvas.warped(heat * np.exp(0.3 * canvas.fractal(5 * canvas.unit, 0.6, 3)), 5 * canvas.unit, canvas.unit)
    color = np.clip(np.float32([1, 0.35, 0.05]) + heat[..., None] * np.float32([0, 0.7, 0.6]), 0, 1)
    return color, smoothstep(0.03, canvas.between(0.4, 1), heat)


def in_motion(canvas, premultiplied):
    """All of the picture or a part of it, smeared along a line."""
    length = int(canvas.by_ratio(0.7, 9) * canvas.unit) | 1
    trail = np.zeros((length + 2, length + 2), np.float32)
    trail[length // 2 + 1, 1:-1] = 1
    turn = cv2.getRotationMatrix2D((length // 2 + 1,) * 2, canvas.pick([0, canvas.between(0, 180)]), 1)
    trail = cv2.warpAffine(trail, turn, trail.shape)
    smeared = np.maximum(cv2.filter2D(premultiplied, -1, trail / trail.sum(), borderType=cv2.BORDER_REPLICATE), 0)
    part = 1 if canvas.chance(0.6) else smoothstep(-0.4, 0.4, canvas.noise(40 * canvas.unit))[..., None]
    return mix(premultiplied, smeared, part)
