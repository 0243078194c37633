"""A random shot on a screen, with the truth about it."""

from dataclasses import dataclass

import numpy as np

import screens
import solids
import translucents
from camera import filmed
from canvas import GAMMA, Canvas, blurred

KEEP, AS_FOUND, CLEAR = 1, 0, -1
TRANSLUCENTS = {
    translucents.smoke: 12,
    translucents.veil: 4,
    translucents.glass: 3,
    translucents.water: 2,
    translucents.flame: 1,
}


@dataclass
class Plate:
    picture: np.ndarray
    to_halve: np.ndarray
    alpha: np.ndarray
    color: np.ndarray
    """The subject's own colour, and then with the screen's light on it."""
    lit_color: np.ndarray
    screen: np.ndarray
    """The screen's colour as a search would find it."""
    is_linear: bool
    spill: float
    translucency: int
    """The artist's control."""


def _solid_layers(canvas, cutouts, screen):
    layers = []
    for _ in range(canvas.pick([1, 2, 3], [13, 5, 1])):
        layer = solids.photograph(canvas, cutouts) if canvas.chance(0.62) else solids.shape(canvas)
        pair = [solids.hair(canvas, layer), layer] if canvas.chance(0.3) else [layer]
        layers += [(solids.unlike_screen(canvas, color, screen), alpha) for color, alpha in pair]
        if canvas.chance(0.35):
            layers[-1] = solids.with_eyes(canvas, layers[-1], screen)
    if canvas.chance(0.05):
        color, alpha = solids.lettering(canvas)
        layers.append((solids.unlike_screen(canvas, color, screen), alpha))
    return layers


def _stacked(canvas, layers, power, beneath=None):
    """Premultiplied, in the values that the shot is mixed in."""
    whole = np.zeros((canvas.height, canvas.width, 4), np.float32) if beneath is None else beneath
    for color, alpha in layers:
        whole = whole * (1 - alpha[..., None]) + np.dstack([color**power * alpha[..., None], alpha])
    return whole


def _subject(canvas, cutouts, screen, power, translucent):
    is_alone = canvas.chance(0.25 if translucent else 0.01)
    whole = _stacked(canvas, [] if is_alone else _solid_layers(canvas, cutouts, screen), power)
    if canvas.chance(0.18):
        whole = translucents.in_motion(canvas, whole)
    if canvas.chance(0.3):
        whole = blurred(whole, canvas.by_ratio(0.4, 2.5))
    if translucent:
        color, alpha = translucent(canvas)
        veil = _stacked(canvas, [(solids.unlike_screen(canvas, color, screen), alpha)], power)
        back, front = canvas.pick([(whole, veil), (veil, whole)])
        whole = front + back * (1 - front[..., 3:])
    alpha = np.clip(whole[..., 3], 0, 1)
    return np.clip(whole[..., :3] / (alpha[..., None] + 1e-6), 0, 1) ** (1 / power), alpha


def found_screen(canvas, picture, alpha, screen):
    """It is found once for a shot, in which the light may change, or is picked by the artist at any one place."""
    samples = picture[::8, ::8][alpha[::8, ::8] < 0.55]
    if len(samples) < 20:
        return screen
    found = np.median(samples, 0) if canvas.chance(0.9) else canvas.pick(samples)
    if canvas.chance(0.25):
        found = found * canvas.by_ratio(0.7, 1.4) + canvas.rng.normal(0, 0.02, 3)
    return np.clip(found, 0, 1).astype("f")


def make_plate(seed, size, cutouts):
    canvas = Canvas(seed, *size)
    translucency = canvas.pick([AS_FOUND, KEEP, CLEAR], [84, 8, 8])
    has_translucent = canvas.chance({AS_FOUND: 0.36, KEEP: 0.9, CLEAR: 0}[translucency])
    translucent = canvas.pick(list(TRANSLUCENTS), list(TRANSLUCENTS.values())) if has_translucent else None
    # Smoke on a screen is mostly a stock element, which was put there in display values.
    is_linear = canvas.chance(0.25 if translucent is translucents.smoke else 0.55)
    power = GAMMA if is_linear else 1
    screen = screens.screen_color(canvas)
    color, alpha = _subject(canvas, cutouts, screen, power, translucent)

    light = screens.screen_light(canvas, screen, alpha, {AS_FOUND: 0.2, KEEP: 0, CLEAR: 0.9}[translucency])
    if translucency != KEEP and canvas.chance(0.2):
        light = screens.with_markers(canvas, light, screen)
    spill = 0 if canvas.chance(0.2) else canvas.between(0.08, 0.6)
    lit = screens.with_spill(canvas, color, alpha, screen**GAMMA, spill)
    share = alpha[..., None]
    mixed = lit**power * share + np.minimum(light, 1) ** (power / GAMMA) * (1 - share)
    picture, to_halve = filmed(canvas, (mixed ** (1 / power)).astype("f"))
    found = found_screen(canvas, picture, alpha, screen)
    return Plate(picture, to_halve, alpha, color, lit, found, is_linear, spill, translucency)
