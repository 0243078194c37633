"""Screen Key in PyTorch, so that it can be differentiated. Each part follows the shader that it names."""

import torch
from torch import nn
from torch.nn import functional as F

STATE = 12
LEVELS = 6
CELL = 8
RING = [(0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)]


def dot(first, second):
    return (first * second).sum(-1, keepdim=True)


def join(*parts):
    shape = torch.broadcast_shapes(*(part.shape[:-1] for part in parts))
    return torch.cat([part.expand(*shape, -1) for part in parts], -1)


def luma(color):
    red, green, blue = color.split(1, -1)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


class Clamp(torch.autograd.Function):
    """Beyond a limit, only a gradient that draws the value back passes."""

    @staticmethod
    def forward(context, value, low, high):
        result = value.clamp(low, high)
        context.save_for_backward(value - result)
        return result

    @staticmethod
    def backward(context, gradient):
        (excess,) = context.saved_tensors
        return gradient * (gradient * excess >= 0), None, None


clamped = Clamp.apply


def planar(operation, picture):
    return operation(picture.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)


def read(picture, places):
    """Filtered reads at places in the picture's own pixels, with its edge repeated."""
    across, down = places.split(1, -1)
    grid = torch.cat([across * (2 / picture.shape[2]), down * (2 / picture.shape[1])], -1)[:, None] - 1
    return planar(lambda each: F.grid_sample(each, grid, padding_mode="border", align_corners=False), picture)[:, 0]


class Space:
    """screen-space.glsl"""

    def __init__(self, screen):
        chroma = screen - screen.mean(-1, keepdim=True)
        self.screen = screen
        self.strength = (dot(chroma, chroma) + 0.003).sqrt()
        self.hue = chroma / self.strength
        self.across = (self.hue.roll(1, -1) - self.hue.roll(-1, -1)) * 3**-0.5

    def place(self, color):
        change = color - self.screen
        return join(luma(change), -dot(change, self.hue), dot(change, self.across)) / self.strength

    def look(self, color):
        place = self.place(color)
        return join(place, place[..., 2:].abs())

    def purity(self, color):
        _, away, aside = self.place(color).split(1, -1)
        dimming = (self.screen.mean(-1, keepdim=True) + 0.04) / (color.mean(-1, keepdim=True) + 0.04)
        return join(1 - (1 - away) * dimming, aside * dimming).clamp(-3, 3)

    def rough_alpha(self, color):
        _, away, aside = self.place(color).split(1, -1)
        return (away + 0.7 * aside.abs()).clamp(-1, 1)

    def facts(self):
        return join(self.hue[..., 1:], 2 * luma(self.screen) - 1, 4 * self.strength - 1.5)


def halved(picture):
    return (planar(lambda each: F.avg_pool2d(each, 2), picture) * 255).round() / 255


def cells_of(half, screen):
    """cell.glsl: each cell's most screen-like colour, its most subject-like one, and the deviation of its luma."""

    def mean(values):
        return planar(lambda each: F.avg_pool2d(each, CELL // 2), values)

    rough = Space(screen[:, None, None]).rough_alpha(half)
    sides = [mean(half * weight) / mean(weight) for weight in ((-5 * rough).exp(), (5 * rough).exp())]
    return join(*sides, (mean(luma(half) ** 2) - mean(luma(half)) ** 2).clamp(min=0).sqrt())


def taps_at(half, places):
    return torch.cat([read(half, places / 2 + places.new_tensor(offset)) for offset in RING], -1)


class Network(nn.Module):
    def __init__(self, *sizes, levels=0):
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*pair) for pair in zip(sizes, sizes[1:]))
        self.by_level = nn.Parameter(torch.zeros(levels, sizes[1])) if levels else None

    def forward(self, values, level=None):
        values = self.layers[0](values) + (0 if level is None else self.by_level[level])
        for layer in self.layers[1:]:
            values = layer(values.relu())
        return values


def surroundings(state, stride):
    """state.glsl: the mean, the most and the least of 3 by 3 cells."""

    def pooled(each):
        each = F.pad(each, (1, 1, 1, 1), "replicate")
        return torch.cat(
            [F.avg_pool2d(each, 3, stride), F.max_pool2d(each, 3, stride), -F.max_pool2d(-each, 3, stride)], 1
        )

    return planar(pooled, state)


def doubled(state, like):
    def enlarged(each):
        each = F.pad(each, (0, 1, 0, 1), "replicate")
        return F.interpolate(each, [2 * side - 1 for side in each.shape[2:]], mode="bilinear", align_corners=True)

    return planar(enlarged, state)[:, : like.shape[1], : like.shape[2]]


def filled(weighted, coarser_weights, fallback):
    """operations/pyramid.ts"""

    def gathered(each):
        padded = F.pad(each, (2, 2 + -each.shape[3] % 4, 2, 2 + -each.shape[2] % 4), "replicate")
        # Three box filters make the tent of pairs: 1, 1, 3, 3, 3, 3, 1, 1.
        pairs = F.avg_pool2d(padded, 2)
        return F.avg_pool2d(F.avg_pool2d(F.avg_pool2d(pairs, 2, 1), 2, 1), 2, 2)

    coarser = fallback
    if len(coarser_weights) > 1:
        small = filled(planar(gathered, weighted), coarser_weights[1:], fallback)
        coarser = planar(lambda each: F.interpolate(each, scale_factor=4, mode="bilinear"), small)
        coarser = coarser[:, : weighted.shape[1], : weighted.shape[2]]
    return (weighted[..., :3] + coarser_weights[0] * coarser) / (weighted[..., 3:] + coarser_weights[0])


def gate(certainty):
    return ((certainty - 0.45) * 4).clamp(0, 1)


def share_along(offset, line):
    return (dot(offset, line) / (dot(line, line) + 0.05)).clamp(-0.5, 1.5)


def share_unshaded(seen, back, front):
    """solve.glsl: the subject's share, if the screen behind may be of any brightness."""
    telling = front - back * dot(front, back) / (dot(back, back) + 1e-4)
    return (dot(seen, telling) / (dot(telling, telling) + 0.003)).clamp(-0.5, 1.5)


def bow_of(place, plate, subject):
    """mixture.glsl: how far a place lies towards the curve that mixing in light takes, and what that rests on."""
    space = Space(plate)
    line, middle = space.place(subject), space.place((0.5 * (plate * plate + subject * subject) + 1e-4).sqrt())
    share = share_along(place, line)
    misfit, bow = (each - line * dot(each, line) / (dot(line, line) + 1e-3) for each in (place, middle))
    bulge = (dot(misfit, bow) / (dot(bow, bow) + 1e-3)).clamp(-3, 3)
    return join(bulge, share, 4 * (dot(misfit, misfit) + 1e-5).sqrt(), 8 * (dot(bow, bow) + 1e-5).sqrt())


class ScreenKey(nn.Module):
    def __init__(self):
        super().__init__()
        self.describe = Network(20, 24, STATE)
        self.descend = Network(3 * STATE, 20, STATE, levels=LEVELS)
        self.ascend = Network(5 * STATE, 16, STATE, levels=LEVELS - 1)
        self.conclude = Network(5 * STATE, 24, STATE)
        self.solve = Network(44, 28, 20, 16)
        self.vote = Network(12, 16, 4)
        self.despill = Network(12, 12, 4)
        self.plate_weights = nn.Parameter(torch.tensor([-3.0, -4, -5, -6]))
        self.subject_weights = nn.Parameter(torch.tensor([-3.0, -4, -5]))
        with torch.no_grad():
            for network in (self.solve, self.despill, self.vote):
                network.layers[-1].weight *= 0.1
                network.layers[-1].bias.zero_()

    def stored(self, values):
        """A state is kept in 8 bits. In training, noise stands in for the rounding."""
        state = F.softsign(values)
        return state + (torch.rand_like(state) - 0.5) / 127 if self.training else (state * 127).round() / 127

    def survey(self, cells, screen, translucency):
        """survey.ts: the plate, the local subject, what the solver is told of each cell, and the gates' logits."""
        screen_side, subject_side, deviation = cells.split([3, 3, 1], -1)
        space = Space(screen[:, None, None])
        rows, columns = (torch.arange(side, device=cells.device) for side in cells.shape[1:3])
        inwards = torch.minimum(torch.minimum(rows, rows.flip(0))[:, None], torch.minimum(columns, columns.flip(0)))
        size = torch.full_like(space.strength, min(max(cells.shape[1:3]) / 120, 2) - 1)
        texture = (deviation / space.strength + 1e-4).sqrt() * 3 - 1
        facts = join(texture, 1 / (1.0 + inwards[..., None]), size, translucency[:, None, None], space.facts())
        sides = [see(side) for see in (space.look, space.purity) for side in (screen_side, subject_side)]
        states = [self.stored(self.describe(join(*sides, facts)))]
        for level in range(LEVELS):
            states.append(self.stored(self.descend(surroundings(states[-1], 2), level)))
        state = states.pop()
        for level, own in reversed(list(enumerate(states))):
            known = join(own, surroundings(own, 1), doubled(state, own))
            logits = self.ascend(known, level - 1) if level else self.conclude(known)
            state = self.stored(logits)

        def spread(color, trust, bias, weights, fallback):
            weight = (8 * trust - 4 - bias).clamp(-12, 6).exp()
            return filled(join(color * weight, weight), weights.clamp(min=-8).exp(), fallback)

        paleness = space.purity(screen_side)[..., :1]
        plate = spread(
            screen_side, state[..., 8:9], 12 * (1 + state[..., 10:11]) * paleness, self.plate_weights, space.screen
        )
        subject = spread(subject_side, state[..., 9:10], 0, self.subject_weights, 0.7)
        return join(plate, subject, state[..., :8]), logits[..., :2]

    def key(self, color, taps, around, screen, measure):
        """solve.glsl. `measure` turns each pixel's votes and their weights into the shot's linearity."""
        plate, subject, advice = around.split([3, 3, 8], -1)
        space = Space(plate)
        own, inner = space.look(color), space.place(subject)
        ring = torch.stack([space.place(tap) for tap in taps.split(3, -1)])
        mean = ring.mean(0)
        spread = ((ring - mean) * (ring - mean)[..., :1]).mean(0)
        chroma_change = spread[..., 1:] / (spread[..., :1] + 0.01) * (own[..., :1] - ring[0][..., :1])
        sharp = own[..., :3] + F.pad(chroma_change, (1, 0))
        nearest = (ring * (3 * ring[..., 1:2].clamp(-1, 1)).softmax(0)).sum(0)
        sharpening = (chroma_change[..., 1:] * space.across - chroma_change[..., :1] * space.hue) * space.strength
        light = Space(plate * plate)
        own_light, inner_light = light.place((color + sharpening) ** 2), light.place(subject * subject)
        pairs = [(sharp, inner), (own_light, inner_light)]
        shares = join(
            *(
                share_along(offset[..., part], line[..., part])
                for offset, line in pairs
                for part in (slice(1, 3), slice(1))
            ),
        )
        contrast = (spread[..., :1] + 1e-5).sqrt() * 3
        mixed = (color + sharpening, plate, subject)
        unshaded = join(share_unshaded(*mixed), share_unshaded(*(each * each for each in mixed)))
        more_shares = join(unshaded, share_along(sharp, inner), share_along(sharp, nearest))
        bow = bow_of(sharp, plate, subject).detach()
        is_clear, is_solid = gate(advice[..., :2]).split(1, -1)

        votes = self.vote(
            join(bow, bow_of(mean, plate, subject)[..., :2], contrast, shares[..., :1], advice[..., 4:]).detach()
        )
        within = bow[..., 1:2].clamp(0, 1)
        weight = (
            4 * within * (1 - within) * ((1 - is_clear) * (1 - is_solid)).detach() * (4 * votes[..., 2:3]).sigmoid()
        )
        measured = measure(votes[..., :1] + bow[..., :1] * (0.3 + votes[..., 1:2]), weight)

        seen = [own, space.purity(color), sharp[..., 1:], ring[0], contrast, mean, more_shares[..., 3:]]
        known = join(*seen, nearest, measured, inner, bow[..., :1], shares, advice, space.facts(), more_shares)
        offset, linearity, doubts, weights, tint, sharpness, more_weights = self.solve(known).split(
            [1, 1, 2, 4, 3, 1, 4], -1
        )
        unclamped = offset + shares[..., :1] + dot(weights, shares) + dot(more_weights, more_shares - shares[..., :1])
        alpha = clamped(unclamped, 0, 1)
        gains = alpha / (alpha * alpha + (3 * doubts.clamp(-2, 2) - 3).exp() * (1 - alpha) + 1e-5)

        def unmixed(seen, back, front):
            rest = seen - torch.lerp(back, front, alpha)
            return front + luma(rest) * gains[..., :1] + (rest - luma(rest)) * gains[..., 1:]

        seen = color + sharpness * sharpening
        in_light = unmixed(seen * seen, plate * plate, subject * subject).clamp(min=1e-4).sqrt()
        found = torch.lerp(unmixed(seen, plate, subject), in_light, clamped(0.5 + linearity, 0, 1))
        found = found + 0.2 * (tint[..., :1] + tint[..., 1:2] * space.hue + tint[..., 2:] * space.across)
        found = torch.lerp(clamped(found, 0, 1), color, is_solid)
        alpha = (alpha + (1 - alpha) * is_solid) * (1 - is_clear)
        return alpha, unclamped, found, self.despilled(found, advice, Space(screen[:, None]))

    def despilled(self, color, advice, space):
        """spill.glsl"""
        known = join(space.look(color), space.purity(color), advice[..., 2:4], space.facts())
        caught, faded, turned, _ = (self.despill(known) * 0.5).split(1, -1)
        caught, faded = clamped(caught, 0, 4), clamped(faded, 0, 2)
        light = color * color
        taken = caught * (luma(light) + 0.05) * space.screen * space.screen
        dimmed = (torch.maximum(light - taken, 0.1 * light) + 1e-6).sqrt()
        return clamped(dimmed - space.strength * faded * (space.hue + 2 * turned * space.across), 0, 1)
