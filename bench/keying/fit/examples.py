"""Plates, cut down to what a training step reads: all of their cells, and some of their pixels."""

import cv2
import numpy as np
import torch

from model import CELL, cells_of, halved, taps_at

PIXELS = 12_288
FAINT = 0.03


def _sure_cells(alpha):
    """Whether all that a cell's gates reach is clear, and whether it is all solid."""
    reach = np.ones((2 * CELL - 2,) * 2, np.uint8)
    centres = (slice(CELL // 2, None, CELL),) * 2
    return np.dstack([cv2.dilate(alpha, reach)[centres] < FAINT, cv2.erode(alpha, reach)[centres] > 1 - FAINT])


def _chosen_pixels(plate, rng):
    """Edges are chosen most often. Each pixel comes with the weight that makes up for its chance."""
    kernel = np.ones((7, 7), np.uint8)
    most = cv2.dilate(plate.alpha, kernel)
    is_edge = most - cv2.erode(plate.alpha, kernel) > 0.1
    is_marked = np.abs(plate.picture - cv2.blur(plate.picture, (21, 21))).max(2) > 0.08
    interest = (1 + 3 * (most > FAINT) + 30 * is_edge + 8 * (is_marked & (most < FAINT))).ravel().astype(float)
    chosen = rng.choice(interest.size, PIXELS, p=interest / interest.sum())
    return np.unravel_index(chosen, plate.alpha.shape), interest.mean() / interest[chosen]


def example_of(plate, seed):
    (rows, columns), weights = _chosen_pixels(plate, np.random.default_rng(seed))
    places = torch.from_numpy(np.stack([columns, rows], 1).astype("f") + 0.5)
    half = halved(torch.from_numpy(plate.to_halve)[None])
    example = {
        "cells": cells_of(half, torch.from_numpy(plate.screen)[None])[0],
        "sure": _sure_cells(plate.alpha),
        "taps": taps_at(half, places[None])[0],
        "picture": plate.picture[rows, columns],
        "alpha": plate.alpha[rows, columns, None],
        "color": plate.color[rows, columns],
        "lit_color": plate.lit_color[rows, columns],
        "weight": weights[:, None],
        "screen": plate.screen,
        "truths": [plate.is_linear, plate.spill],
        "translucency": [plate.translucency],
    }
    return {"places": places.numpy(), **{name: np.asarray(each).astype(np.float16) for name, each in example.items()}}
