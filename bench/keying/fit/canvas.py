"""Random fields and outlines, from which plates are painted."""

import colorsys

import cv2
import numpy as np

LUMA = np.float32([0.2126, 0.7152, 0.0722])
GAMMA = 2.2
SUBPIXEL_BITS = 4


def smoothstep(low, high, value):
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def mix(first, second, share):
    return first + (second - first) * share


def from_hsv(degrees, saturation, value):
    return np.float32(colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value))


def blurred(picture, sigma):
    """A wide blur is done on a smaller picture."""
    height, width = picture.shape[:2]
    step = max(1, int(sigma / 2))
    small = cv2.resize(picture, (max(1, width // step), max(1, height // step)), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / step), (width, height))


class Canvas:
    """A picture's size and its source of chance. Lengths are in pixels, and `unit` is a hundredth of the picture."""

    def __init__(self, seed, width, height):
        self.rng = np.random.default_rng(seed)
        self.width, self.height = width, height
        self.unit = max(width, height) / 100
        self.x = np.arange(width, dtype=np.float32)[None, :]
        self.y = np.arange(height, dtype=np.float32)[:, None]

    def chance(self, share):
        return self.rng.random() < share

    def between(self, low, high):
        return float(self.rng.uniform(low, high))

    def by_ratio(self, low, high):
        return float(np.exp(self.rng.uniform(np.log(low), np.log(high))))

    def count(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def pick(self, options, weights=None):
        shares = weights and np.divide(weights, sum(weights))
        return options[self.rng.choice(len(options), p=shares)]

    def point(self, margin=0.0):
        return self.rng.uniform(margin, 1 - margin, 2) * (self.width, self.height)

    def color(self):
        if self.chance(0.35):
            return from_hsv(self.between(10, 45), self.between(0.1, 0.7), self.between(0.15, 1))
        if self.chance(0.4):
            return from_hsv(self.between(0, 360), self.between(0, 0.1), self.pick([0.02, 0.1, 0.3, 0.6, 0.85, 1]))
        return from_hsv(self.between(0, 360), self.between(0.2, 1), self.between(0.2, 1))

    def blank(self):
        return np.zeros((self.height, self.width), np.float32)

    def noise(self, size, stretch=1.0):
        """Smooth, with a deviation near 1 and features that are `size` wide and `stretch` times as tall."""
        grid = (int(self.height / (size * stretch)) + 3, int(self.width / size) + 3)
        cells = self.rng.standard_normal(grid, np.float32)
        return cv2.resize(cells, (self.width, self.height), interpolation=cv2.INTER_CUBIC)

    def fractal(self, size, roughness, octaves):
        weights = [roughness**octave for octave in range(octaves)]
        total = sum(weight * self.noise(max(1.5, size / 2**octave)) for octave, weight in enumerate(weights))
        return total / float(np.linalg.norm(weights))

    def warped(self, picture, size, reach):
        across, down = (axis + reach * self.noise(size) for axis in (self.x, self.y))
        return cv2.remap(picture, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)

    def spot(self, centre, radius, stretch=1.0):
        across, down = (self.x - float(centre[0])) / radius, (self.y - float(centre[1])) / (radius * stretch)
        return np.exp(-(across**2)) * np.exp(-(down**2))

    def outline(self, centre, radius):
        """The corners of an ellipse, a blob or a polygon."""
        corners = self.pick([3, 4, 4, 6, 90, 90, 90])
        turns = np.linspace(0, 2 * np.pi, corners, endpoint=False) + self.pick([np.pi / 4, self.between(0, 7)])
        waves = sum(np.sin(count * turns + self.between(0, 7)) / count for count in range(2, 8))
        lengths = radius * np.exp(self.pick([0, 0.2, 0.5]) * waves)
        stretch = self.pick([1, self.by_ratio(0.5, 2)])
        return centre + np.stack([np.cos(turns) / stretch, np.sin(turns) * stretch], 1) * lengths[:, None]

    def painted(self, areas=(), lines=(), thickness=1.0, opacities=(1.0, 1.0)):
        """Filled outlines and open lines, drawn at twice the size and averaged."""
        fine = np.zeros((2 * self.height, 2 * self.width), np.uint8)
        for index, points in enumerate([*areas, *lines]):
            fixed = [np.int32(np.asarray(points) * 2 * 2**SUBPIXEL_BITS)]
            level = int(255 * self.between(*opacities))
            if index < len(areas):
                cv2.fillPoly(fine, fixed, level, cv2.LINE_AA, SUBPIXEL_BITS)
            else:
                cv2.polylines(fine, fixed, False, level, max(1, round(2 * thickness)), cv2.LINE_AA, SUBPIXEL_BITS)
        return cv2.resize(fine, (self.width, self.height), interpolation=cv2.INTER_AREA) / np.float32(255)

    def curves(self, starts, headings, length, curl):
        """Lines that wander from their starts."""
        steps = 14
        bends = self.rng.normal(0, curl, (len(starts), 1)) + self.rng.normal(0, curl, (len(starts), steps))
        turns = np.asarray(headings)[:, None] + bends.cumsum(1)
        strides = length / steps * self.rng.uniform(0.3, 1.3, (len(starts), 1, 1))
        return list(np.asarray(starts)[:, None] + (np.stack([np.cos(turns), np.sin(turns)], 2) * strides).cumsum(1))
