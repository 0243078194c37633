"""Screens as they are lit and worn, in linear light, and the light that they throw on the subject."""

import numpy as np

from canvas import GAMMA, LUMA, blurred, from_hsv, mix, smoothstep

# Ranges of hue, saturation and value, and how often each is met.
KINDS = [
    ((100, 155), (0.5, 0.85), (0.42, 0.8), 42),
    ((95, 165), (0.38, 1), (0.3, 1), 20),
    ((205, 238), (0.55, 0.98), (0.4, 0.95), 26),
    ((55, 100), (0.55, 1), (0.5, 0.95), 7),
    ((160, 330), (0.6, 1), (0.5, 1), 5),
]


def screen_color(canvas):
    *ranges, _ = canvas.pick(KINDS, [kind[3] for kind in KINDS])
    return from_hsv(*(canvas.between(*each) for each in ranges))


def _creases(canvas):
    starts = [canvas.point() for _ in range(canvas.count(1, 14))]
    headings = canvas.rng.choice([0, np.pi / 2, canvas.between(0, 7)], len(starts))
    lines = canvas.curves(starts, headings, 70 * canvas.unit, canvas.pick([0, 0.03]))
    ridge = blurred(
        canvas.painted(lines=lines, thickness=canvas.by_ratio(1, 6), opacities=(0.3, 1)), canvas.by_ratio(0.7, 4)
    )
    return canvas.between(0, 0.5) * np.roll(ridge, (2, 3), (0, 1)) - canvas.between(0.2, 1) * ridge


def _lighting(canvas):
    """The logarithm of the light on the screen."""
    across, down = canvas.x / canvas.width - 0.5, canvas.y / canvas.height - 0.5
    slope = canvas.between(-0.8, 0.8) * across + canvas.between(-0.8, 0.8) * down
    hot_spot = canvas.between(0, 0.9) * canvas.spot(canvas.point(), canvas.between(10, 35) * canvas.unit)
    level = (slope + hot_spot - canvas.between(0, 2) * (across**2 + down**2)) * canvas.pick(
        [0, 0.5, 1, 1.6], [1, 4, 5, 2]
    )
    if canvas.chance(0.7):
        folds = canvas.noise(canvas.by_ratio(1.5, 7) * canvas.unit, canvas.by_ratio(2, 15))
        level += canvas.warped(folds, 30 * canvas.unit, 2 * canvas.unit) * canvas.by_ratio(0.015, 0.22)
    if canvas.chance(0.25):
        level += _creases(canvas)
    if canvas.chance(0.15):
        level += canvas.fractal(canvas.by_ratio(3, 40), 0.8, 3) * canvas.between(0, 0.06)
    return level


def _shadow(canvas, alpha):
    shift = np.int32(canvas.rng.normal(0, 6 * canvas.unit, 2))
    cast = np.roll(alpha, shift, (0, 1))
    return blurred(cast, canvas.by_ratio(0.15, 5) * canvas.unit) * canvas.pick(
        [canvas.between(0.1, 0.5), canvas.between(0.5, 1.5)]
    )


def _panel(canvas):
    """A floor, or another cloth."""
    turn = canvas.pick([np.pi / 2, 0, canvas.between(0, 7)])
    x, y = canvas.point(0.1)
    distance = (canvas.x - float(x)) * float(np.cos(turn)) + (canvas.y - float(y)) * float(np.sin(turn))
    return smoothstep(0, canvas.by_ratio(1, 8 * canvas.unit), distance)


def screen_light(canvas, color, alpha, haze):
    """`haze` is how much white glare there may be, which a key cannot always tell from smoke."""
    light = color**GAMMA
    level, white = _lighting(canvas), canvas.blank()
    darkness = _shadow(canvas, alpha) if canvas.chance(0.4) else canvas.blank()
    tint = np.dstack([canvas.noise(60 * canvas.unit) for _ in range(3)]) * canvas.pick([0, 0.02, 0.05, 0.09])
    if canvas.chance(0.15):
        panel = _panel(canvas)
        level += panel * canvas.between(-0.5, 0.4)
        tint += panel[..., None] * canvas.rng.normal(0, 0.12, 3).astype("f")
    # A shadow is lit by the screen itself, and a camera's curve deepens dark colours, so both are purer.
    purity = darkness * canvas.pick([0, canvas.between(0, 1.3)]) + level * canvas.pick(
        [0, 0, canvas.between(-0.5, 0.4)]
    )
    tint += purity[..., None] * np.maximum(np.log(light / light.max() + 1e-3), -2.2)
    if canvas.chance(0.1):
        # A key light washes the screen out, but for its shadows.
        white += np.exp(level - 5 * darkness) * canvas.between(0.02, 0.2) * light.max()
    if canvas.chance(haze):
        glare = canvas.spot(canvas.point(), canvas.between(10, 50) * canvas.unit, canvas.by_ratio(0.6, 2))
        white += glare * np.exp(level - 3 * darkness) * canvas.by_ratio(0.02, 0.3) * light.max()
    return light * np.exp((level - darkness)[..., None] + tint) + white[..., None]


def with_markers(canvas, light, color):
    """Tracking markers: a few small crosses, dots or squares, all alike."""
    size = canvas.by_ratio(0.35, 1.3) * canvas.unit + 1
    if canvas.chance(0.5):
        pitch = canvas.between(14, 35) * canvas.unit
        corner = canvas.rng.uniform(0, pitch, 2)
        places = [corner + pitch * np.array([column, row]) for column in range(7) for row in range(7)]
    else:
        places = [canvas.point(0.03) for _ in range(canvas.count(1, 10))]
    if canvas.chance(0.6):
        arms = size * canvas.pick([np.eye(2), np.array([[0.75, 0.75], [0.75, -0.75]])])
        crosses = [[place - arm, place + arm] for place in places for arm in arms]
        marks = canvas.painted(lines=crosses, thickness=size * canvas.between(0.2, 0.55))
    else:
        dot = canvas.outline(0, 0.7 * size)
        marks = canvas.painted([place + dot for place in places])
    paint = canvas.pick(
        [color * canvas.between(0.4, 0.8), mix(color, 1, canvas.between(0.2, 1)), color * 0.1, canvas.color()]
    )
    return mix(light, paint**GAMMA, blurred(marks, canvas.by_ratio(0.3, 1.5))[..., None])


def with_spill(canvas, color, alpha, screen, amount):
    """The screen lights all of the subject a little, and its open edges most."""
    rim, wide = (1 - blurred(alpha, canvas.between(*sizes) * canvas.unit) for sizes in ((0.4, 1.2), (2, 5.5)))
    reach = canvas.between(0.1, 0.6) + canvas.between(0.5, 1.3) * rim + canvas.between(0.6, 1.5) * wide
    if canvas.chance(0.3):
        reach *= np.exp(0.4 * canvas.noise(25 * canvas.unit))
    light = color**GAMMA
    albedo = (light @ LUMA)[..., None] + canvas.between(0.01, 0.07)
    albedo = mix(albedo, light + 0.03, canvas.pick([0, 0, 0.5, 1]))
    return np.minimum(light + amount * reach[..., None] * albedo * screen, 1) ** (1 / GAMMA)
