"""Solid subjects: photographs, shapes and hair. A layer is its straight display colour and its alpha."""

from functools import cache

import cv2
import numpy as np

from canvas import LUMA, blurred, from_hsv, mix, smoothstep

GREY_AXIS = np.ones(3) / np.sqrt(3)


def read_picture(path):
    picture = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    return picture.astype(np.float32) / np.iinfo(picture.dtype).max


def _without_background(photo, alpha):
    """Blur fusion (Forte and Pitié, 2021): estimates the subject's own colour where it is partly clear."""
    front, back, share = photo, photo, alpha[..., None]
    for side in (91, 7):
        near = cv2.blur(alpha, (side, side))[..., None]
        mean_front = cv2.blur(front * share, (side, side)) / (near + 1e-5)
        back = cv2.blur(back * (1 - share), (side, side)) / (1 - near + 1e-5)
        front = np.clip(mean_front + share * (photo - mix(back, mean_front, share)), 0, 1)
    return front


@cache
def load_cutout(path):
    """Premultiplied RGBA from a picture with alpha, or from NAME.jpg beside NAME.alpha.png."""
    picture = read_picture(path)
    color = picture[..., 2::-1]
    if picture.shape[2] == 4:
        alpha = picture[..., 3]
    else:
        alpha = np.atleast_3d(read_picture(path.with_suffix(".alpha.png")))[..., 0]
        color = _without_background(color, alpha)
    left, top, width, height = cv2.boundingRect(np.uint8(alpha > 0.02))
    return np.dstack([color * alpha[..., None], alpha])[top : top + height, left : left + width]


def _turned_hue(color, radians):
    return cv2.transform(color, cv2.Rodrigues(GREY_AXIS * radians)[0])


def _regraded(canvas, color):
    if canvas.chance(0.3):
        part = smoothstep(0, canvas.by_ratio(0.02, 1), canvas.noise(25 * canvas.unit))[..., None]
        tinted = (color @ LUMA)[..., None] * canvas.color() * 1.5
        color = mix(color, canvas.pick([tinted, _turned_hue(color, canvas.between(0, 7)), 1 - color]), part)
    elif canvas.chance(0.15):
        color = _turned_hue(color, canvas.between(0, 7))
    grey = (color @ LUMA)[..., None]
    color = mix(grey, color, canvas.pick([1, 1, canvas.between(0, 1.5)])) * canvas.rng.normal(1, 0.03, 3).astype("f")
    return np.clip(np.clip(color, 0, 1) ** canvas.by_ratio(0.6, 1.6) * canvas.between(0.8, 1.15), 0, 1)


def _placed(canvas, cutout, height):
    """Mostly standing on the frame's lower edge, since that is where photographs cut their subjects off."""
    scale = height / cutout.shape[0]
    size = np.maximum(2, np.int32(np.array(cutout.shape[1::-1]) * scale * (canvas.by_ratio(0.8, 1.25), 1)))
    sized = cv2.resize(cutout, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    sized = cv2.flip(sized, 1) if canvas.chance(0.5) else sized
    is_standing = canvas.chance(0.7)
    target = canvas.point(0.15)
    if is_standing:
        target[1] = max(canvas.height - height / 2, height / 2 * canvas.between(0.6, 1)) + 2
    matrix = cv2.getRotationMatrix2D(size / 2, 0 if is_standing else canvas.between(-180, 180), 1)
    matrix[:, 2] += np.round(target - size / 2)
    return cv2.warpAffine(sized, matrix, (canvas.width, canvas.height))


def _gaps(canvas, alpha):
    """Where the screen shows between an arm and a body, or through hair."""
    rows, columns = np.nonzero(alpha > 0.9)
    chosen = canvas.rng.integers(0, len(rows), canvas.count(1, 8)) if len(rows) else []
    places = [np.array([columns[index], rows[index]]) for index in chosen]
    slit = np.array([canvas.by_ratio(0.3, 1), canvas.by_ratio(1, 2.5)])
    gaps = [place + slit * canvas.outline(0, canvas.by_ratio(0.3, 2.5) * canvas.unit + 1) for place in places]
    return blurred(canvas.painted(gaps), canvas.by_ratio(0.4, 2))


def photograph(canvas, paths):
    height = canvas.pick([(0.6, 1.3), (0.15, 0.6), (1.3, 2.4)], [6, 2, 1.5])
    placed = _placed(canvas, load_cutout(canvas.pick(paths)), canvas.height * canvas.between(*height))
    alpha = placed[..., 3]
    color = _regraded(canvas, placed[..., :3] / (alpha[..., None] + 1e-6))
    return color, alpha * (1 - _gaps(canvas, alpha)) if canvas.chance(0.4) else alpha


def _cloth(canvas):
    color = np.broadcast_to(canvas.color(), (canvas.height, canvas.width, 3))
    for _ in range(canvas.pick([0, 0, 1, 2, 3])):
        size, stretch = canvas.by_ratio(0.5, 20) * canvas.unit + 2, canvas.pick([1, 0.05, 20])
        pattern = smoothstep(0.3, 0.3 + canvas.by_ratio(0.03, 1), canvas.noise(max(size, 2 / stretch), stretch))
        color = mix(color, canvas.color(), pattern[..., None] * canvas.between(0.5, 1))
    shading = canvas.fractal(15 * canvas.unit, canvas.between(0.4, 1), 7) * canvas.pick([0, 0.1, 0.25, 0.4])
    return np.clip(color * np.exp(shading)[..., None], 0, 1)


def shape(canvas):
    """A thing, a graphic or a body, with holes that show the screen, and with poles and cables."""
    centre, radius = canvas.point(0.15), canvas.by_ratio(4, 32) * canvas.unit
    near = [centre + canvas.rng.normal(0, 0.6 * radius, 2) for _ in range(6)]
    limbs = [canvas.outline(each, radius * 0.5) for each in near[: canvas.count(0, 3)]]
    alpha = canvas.painted([canvas.outline(centre, radius), *limbs])
    if canvas.chance(0.3):
        alpha *= 1 - canvas.painted([canvas.outline(each, radius * canvas.by_ratio(0.03, 0.3)) for each in near[3:]])
    if canvas.chance(0.35):
        poles = canvas.curves(near[:2], canvas.rng.uniform(0, 7, 2), 60 * canvas.unit, canvas.pick([0, 0.1]))
        alpha = np.maximum(alpha, canvas.painted(lines=poles, thickness=canvas.by_ratio(0.8, 1.5 * canvas.unit + 1)))
    if canvas.chance(0.3):
        alpha = np.clip(0.5 + (blurred(alpha, canvas.by_ratio(1, 5)) - 0.5) * canvas.between(1, 1.6), 0, 1)
    return _cloth(canvas), alpha


def lettering(canvas):
    level = np.zeros((canvas.height, canvas.width), np.uint8)
    size = canvas.by_ratio(0.1, 0.6) * canvas.unit
    words = "".join(map(chr, canvas.rng.integers(65, 123, canvas.count(4, 16))))
    corner = np.int32(canvas.point(0.1) * (0.5, 1))
    cv2.putText(level, words, corner, canvas.count(0, 4), size, 255, max(1, round(size * 2)), cv2.LINE_AA)
    return np.broadcast_to(canvas.color(), (*level.shape, 3)), level / np.float32(255)


def hair(canvas, layer):
    """Strands that grow out of part of a layer's edge."""
    color, alpha = layer
    soft = blurred(alpha, 4)
    is_root = (soft > 0.55) & (soft < 0.9) & (canvas.noise(20 * canvas.unit) > canvas.between(-1, 0.3))
    rows, columns = np.nonzero(is_root)
    if len(rows) == 0:
        return color, alpha * 0
    chosen = canvas.rng.integers(0, len(rows), int(canvas.by_ratio(0.004, 0.25) * len(rows)) % 1500 + 8)
    rows, columns = rows[chosen], columns[chosen]
    down, across = (slope[rows, columns] for slope in np.gradient(soft))
    headings = np.arctan2(-down, -across) + canvas.between(-1.3, 1.3) + canvas.rng.normal(0, 0.3, len(rows))
    length, curl = canvas.by_ratio(1.5, 14) * canvas.unit, canvas.by_ratio(0.03, 0.4)
    lines = canvas.curves(np.stack([columns, rows], 1), headings, length, curl)
    strands = canvas.painted(lines=lines, thickness=canvas.pick([0.5, 0.5, 1, 1.5]), opacities=(0.25, 1))
    spread = blurred(np.dstack([color * alpha[..., None], alpha]), 2 * canvas.unit)
    blond = from_hsv(canvas.between(15, 45), canvas.between(0.1, 0.65), canvas.between(0.1, 1))
    own = (spread[..., :3] + 1e-3 * blond) / (spread[..., 3:] + 1e-3) if canvas.chance(0.6) else blond
    return np.clip(own * np.exp(canvas.noise(3) * canvas.between(0, 0.3))[..., None], 0, 1), strands


def unlike_screen(canvas, color, screen):
    """Nobody dresses in the screen's colour, but teal, olive and lime are worn before a green one."""
    hue = screen - screen.mean()
    hue /= np.linalg.norm(hue)
    along, across = color @ hue, np.abs(color @ np.cross(GREY_AXIS, hue).astype("f"))
    excess = np.maximum(along - across * canvas.pick([0.8, 1.2, 1.8]) - canvas.pick([0, 0, 0.02, 0.06]), 0)
    return np.clip(color - excess[..., None] * hue, 0, 1)


def with_eyes(canvas, layer, screen):
    """Small patches well inside the subject that have the screen's hue, but are duller or darker."""
    color, alpha = layer
    rows, columns = np.nonzero(blurred(alpha, 2.5 * canvas.unit) > 0.93)
    if len(rows) == 0:
        return layer
    places = [
        np.array([columns[index], rows[index]]) for index in canvas.rng.integers(0, len(rows), canvas.count(1, 4))
    ]
    patches = canvas.painted([canvas.outline(place, canvas.by_ratio(0.3, 2.5) * canvas.unit + 1) for place in places])
    tint = mix(screen.mean(), _turned_hue(screen[None, None], canvas.between(-0.6, 0.6)), canvas.between(0.15, 0.55))
    return mix(color, np.clip(tint * canvas.between(0.6, 1.4), 0, 1), patches[..., None]), alpha
