"""Examples on the device. They are made on every core while training goes on."""

import multiprocessing
import os
from contextlib import suppress
from functools import partial

import cv2
import torch

from cases import varied_case
from examples import example_of
from plates import make_plate

# Each size's share of the plates and of the steps, and its batch.
SIZES = {(960, 544): (4, 32), (640, 360): (2, 32), (320, 184): (2, 32), (544, 816): (1, 24), (1920, 1088): (1, 12)}
TURNS = [size for size, (share, _) in SIZES.items() for _ in range(share)]
PIXELS_PER_STEP = 4096
# A multiple of the number of turns, so that cases get the first size, which is near their own.
CASE_EVERY = 2 * len(TURNS)


def example_at(seed, cutouts, cases):
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    size = TURNS[seed % len(TURNS)]
    is_case = cases and seed % CASE_EVERY == 0
    return size, example_of(varied_case(seed, size, cases) if is_case else make_plate(seed, size, cutouts), seed)


class Pool:
    """Examples of one size. Its tensors stay in place as it fills, which a CUDA graph needs."""

    def __init__(self, like, capacity, device):
        self.fields = {name: each.new_zeros(capacity, *each.shape, device=device) for name, each in like.items()}
        self.count = 0
        self.count_on_device = torch.zeros((), device=device)

    def add(self, example):
        for name, each in example.items():
            self.fields[name][self.count] = each
        self.count += 1
        self.count_on_device.fill_(self.count)

    def draw(self, count):
        places = self.fields["places"]
        plates = (torch.rand(count, device=places.device) * self.count_on_device * 0.99999).long()
        pixels = torch.randint(places.shape[1], (PIXELS_PER_STEP,), device=places.device)
        return {
            name: (each[plates[:, None], pixels] if each.ndim == 3 else each[plates]).float()
            for name, each in self.fields.items()
        }


class Pools:
    def __init__(self, cutouts, cases, seeds, device):
        # Workers are forked before CUDA starts, and leave a core to the training.
        self.workers = multiprocessing.get_context("fork").Pool(max(1, os.cpu_count() - 1))
        self.coming = self.workers.imap_unordered(partial(example_at, cutouts=cutouts, cases=cases), seeds)
        self.capacity, self.device = len(seeds) // len(TURNS) + 1, device
        self.by_size = {}
        while len(self.by_size) < len(SIZES):
            self._add(*self.coming.next())

    def _add(self, size, arrays):
        example = {name: torch.from_numpy(each) for name, each in arrays.items()}
        if size not in self.by_size:
            self.by_size[size] = Pool(example, self.capacity * SIZES[size][0], self.device)
        self.by_size[size].add(example)

    def take_what_is_ready(self):
        with suppress(multiprocessing.TimeoutError, StopIteration):
            while True:
                self._add(*self.coming.next(0))
