"""Fits Screen Key's weights on made-up plates, and writes them for the shaders. See docs/keying.md."""

import argparse
import json
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F

from model import CELL, Network, ScreenKey, Space, gate, join, read
from pools import SIZES, TURNS, Pools

ROUNDS = 12
# The black, white and magenta of the composite error, as the mean and the variance of each channel.
BACKDROP_MEAN, BACKDROP_VARIANCE = (2 / 3, 1 / 3, 2 / 3), 2 / 9
FALSE_GATE_COST = 3
DECEIVING_CELL_COST = 8
MARGIN = 0.04


def losses_of(model, batch):
    weight, truths, losses = batch["weight"], batch["truths"], {}
    is_linear, spill = truths.split(1, -1)

    def mean(values):
        return (values.mean(-1, keepdim=True) * weight).mean(1)

    def measure(votes, certainty):
        linearity = (votes * certainty * weight).sum(1) / ((certainty * weight).sum(1) + 1e-3)
        losses["linearity"] = 0.002 * F.binary_cross_entropy_with_logits(8 * linearity, is_linear)
        # Sometimes the artist says how edges were mixed.
        is_told = torch.rand_like(is_linear) < 0.3
        return torch.where(is_told, 2 * is_linear - 1, (4 * linearity).tanh()).detach()[:, None]

    def composite_error(color, wanted):
        alpha_error = alpha - batch["alpha"]
        error = color * alpha - wanted * batch["alpha"] - join(*(each * alpha_error for each in BACKDROP_MEAN))
        return (mean(error**2 + BACKDROP_VARIANCE * alpha_error**2) + 1e-6).sqrt().mean()

    survey, gates = model.survey(batch["cells"], batch["screen"], batch["translucency"])
    around = read(survey, batch["places"] / CELL)
    alpha, unclamped, lit_color, color = model.key(batch["picture"], batch["taps"], around, batch["screen"], measure)
    losses["composite"] = composite_error(color, batch["color"])
    losses["alpha"] = 1.5 * mean((alpha - batch["alpha"]).abs()).mean()
    losses["unmixed"] = 0.25 * composite_error(lit_color, batch["lit_color"])
    # Where there is no spill, the inside of the subject should keep its very colour.
    inside = (spill[:, None] == 0) * (batch["alpha"] > 0.99)
    losses["kept"] = 1.5 * mean(inside * (color - lit_color).abs()).mean()

    # The survey learns sooner when it is also told what its plate and two of its hints should be.
    power = 1 + 1.2 * is_linear[:, None]
    remade = torch.lerp(around[..., :3].clamp(min=1e-3) ** power, batch["lit_color"] ** power, batch["alpha"]) ** (
        1 / power
    )
    losses["plate"] = mean(
        (remade - batch["picture"]).abs() * (0.1 + (batch["alpha"] > 0.02)) * (batch["alpha"] < 0.9)
    ).mean()
    losses["alpha hint"] = 0.1 * mean((around[..., 10:11] - (1.5 * batch["alpha"].sqrt() - 0.75)).abs()).mean()
    losses["spill hint"] = 0.02 * mean(batch["alpha"] * (around[..., 8:9] - (2.5 * spill[:, None] - 0.7)).abs()).mean()

    # What is clear or solid should be so with room to spare, or noise would show. Marks and green eyes count most.
    space = Space(batch["screen"][:, None])
    is_clear, is_solid = batch["alpha"] < 0.002, batch["alpha"] > 0.998
    rough = space.rough_alpha(batch["picture"])
    shortfall = is_clear * (unclamped + MARGIN).relu() * (1 - gate(around[..., 6:7]).detach())
    shortfall += is_solid * (1 + MARGIN - unclamped).relu() * (1 - gate(around[..., 7:8]).detach())
    losses["margin"] = 0.8 * mean(shortfall * (1 + is_solid * (rough < 0.7))).mean()

    sides = Space(batch["screen"][:, None, None])
    deceives = join(
        sides.purity(batch["cells"][..., 3:6])[..., :1] > 0.3, sides.rough_alpha(batch["cells"][..., :3]) < 0.75
    )
    costs = torch.lerp(torch.full_like(gates, FALSE_GATE_COST), 1.0 + DECEIVING_CELL_COST * deceives, batch["sure"])
    losses["gates"] = 0.04 * F.binary_cross_entropy_with_logits(0.8 * gates, batch["sure"], costs)
    return losses


def make_step(model, optimizers, pool, count, totals):
    def step():
        losses = losses_of(model, pool.draw(count))
        sum(losses.values()).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 0.1)
        for parameter in model.parameters():
            parameter.grad.nan_to_num_(0)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad(set_to_none=False)
        for name, loss in losses.items():
            totals.setdefault(name, torch.zeros_like(loss)).lerp_(loss.detach(), 0.005)

    return step


def recorded(step):
    """A step is thousands of tiny kernels, which a CUDA graph launches at once."""
    if not torch.cuda.is_available():
        return step
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        step()
    torch.cuda.synchronize()
    with torch.cuda.graph(graph, stream=stream):
        step()
    return graph.replay


def train(model, pools, seconds, rate):
    matrices = [layer.weight for layer in model.modules() if isinstance(layer, torch.nn.Linear)]
    others = [each for each in model.parameters() if not any(each is matrix for matrix in matrices)]
    optimizers = [
        torch.optim.Muon(matrices, weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(others, betas=(0.9, 0.99), capturable=torch.cuda.is_available()),
    ]
    began, totals = time.monotonic(), {}
    for done in range(1, ROUNDS + 1):
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = rate * ((ROUNDS + 1 - done) / ROUNDS) ** 1.5
        steps = {
            size: recorded(make_step(model, optimizers, pools.by_size[size], count, totals))
            for size, (_, count) in SIZES.items()
        }
        count = 0
        while count == 0 or time.monotonic() - began < seconds * done / ROUNDS:
            for size in random.sample(TURNS, len(TURNS)):
                steps[size]()
            count += len(TURNS)
            pools.take_what_is_ready()
            figures = {name: round(1000 * total.item(), 2) for name, total in totals.items()}
        print(done, count, sum(pool.count for pool in pools.by_size.values()), figures, flush=True)


def weights_of(model):
    def numbers(tensor):
        return np.round(tensor.detach().cpu().double().numpy(), 5).tolist()

    def network(each):
        layers = [{"weights": numbers(layer.weight), "biases": numbers(layer.bias)} for layer in each.layers]
        return {"layers": layers, "byLevel": [] if each.by_level is None else numbers(each.by_level)}

    return {
        **{name: network(each) for name, each in model.named_children() if isinstance(each, Network)},
        "plateWeights": numbers(model.plate_weights.clamp(min=-8).exp()),
        "subjectWeights": numbers(model.subject_weights.clamp(min=-8).exp()),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cutouts", nargs="+", type=Path, help="RGBA pictures, or NAME.jpg beside NAME.alpha.png")
    parser.add_argument("--cases", type=Path, help="a folder of finished plates to mix in")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--plates", type=int, default=16_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rate", type=float, default=0.012)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--seconds", type=float, default=400)
    parser.add_argument("--checkpoint", type=Path, help="goes on from this file if it exists, and saves to it")
    options = parser.parse_args()

    device = options.device
    pools = Pools(options.cutouts, options.cases, range(options.seed, options.seed + options.plates), options.device)
    torch.set_float32_matmul_precision("high")
    model = ScreenKey().to(device)
    if options.checkpoint and options.checkpoint.exists():
        model.load_state_dict(torch.load(options.checkpoint, device))
    train(model, pools, options.seconds, options.rate)
    pools.workers.terminate()
    if options.checkpoint:
        torch.save(model.state_dict(), options.checkpoint)
    options.out.write_text(json.dumps(weights_of(model), separators=(",", ":")) + "\n")
