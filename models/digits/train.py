"""Trains the model that reads the number on a tile. See docs/screenshots.md."""

import argparse
import math
import multiprocessing
import random
import struct
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from draw import ALPHABET, Sample, families, samples
from torch import Tensor, nn

ROUND = 50_000
BATCH = 64
# The height and width of the kernel, the stride, the rows of padding, and the channels made.
LAYERS = [
    (5, 5, 2, 2, 24),
    (3, 3, 2, 1, 48),
    (3, 3, 1, 1, 48),
    (3, 3, 1, 1, 48),
    (6, 1, 1, 0, 96),
    (1, 3, 1, 0, 96),
    (1, 1, 1, 0, len(ALPHABET)),
]


def new_model() -> nn.Sequential:
    """It gives each column of four pixels a score for each mark of the alphabet."""
    parts: list[nn.Module] = []
    inputs = 3
    for height, width, stride, padding, outputs in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, (height, width), stride, (padding, width // 2))
        parts += [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]
        inputs = outputs
    return nn.Sequential(*parts[:-2]).to(memory_format=torch.channels_last)


def batches(drawn: list[Sample]) -> Iterator[list[Sample]]:
    """Batches of one width each, in a random order."""
    waiting: defaultdict[int, list[Sample]] = defaultdict(list)
    for sample in random.sample(drawn, len(drawn)):
        width = sample.pixels.shape[1]
        waiting[width].append(sample)
        if len(waiting[width]) == BATCH:
            yield waiting.pop(width)


def losses(model: nn.Sequential, batch: list[Sample]) -> Tensor:
    """Minus the logarithm of each label's probability, by connectionist temporal classification."""
    pixels = torch.from_numpy(np.stack([sample.pixels for sample in batch])).float()
    # Other colours, so that a number is new the second time that it is seen.
    pixels = pixels[..., torch.randperm(3)] * random.choice([1, -1])
    pixels -= pixels[:, 4:-4, 8:-8].mean((1, 2), keepdim=True)
    spread = pixels[:, 4:-4, 8:-8].square().mean((1, 2, 3), keepdim=True).sqrt()
    scores = model((pixels / (spread + 2)).clamp(-4, 4).permute(0, 3, 1, 2))
    columns = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    marks = torch.tensor([ALPHABET.index(mark) for sample in batch for mark in sample.label])
    lengths = [len(sample.label) for sample in batch]
    return nn.functional.ctc_loss(
        columns, marks, [len(columns)] * len(batch), lengths, reduction="none", zero_infinity=True
    )


def packed(model: nn.Sequential) -> bytes:
    """Each layer's shape, and then for each channel a scale, a bias and a byte for each weight."""
    data = bytearray()
    for index, shape in enumerate(LAYERS):
        layer = model[3 * index]
        if index < len(LAYERS) - 1:
            layer = nn.utils.fuse_conv_bn_eval(layer, model[3 * index + 1])
        data += bytes(shape)
        for weights, bias in zip(layer.weight.detach(), layer.bias.tolist()):
            scale = weights.abs().max().item() / 127
            data += struct.pack("<ff", scale, bias)
            data += (weights / scale).round().to(torch.int8).permute(1, 2, 0).numpy().tobytes()
    return bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that get-fonts filled")
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=24, help=f"of {ROUND:,} new numbers each")
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)

    fonts = families(args.fonts)
    print(f"{sum(map(len, fonts))} fonts in {len(fonts)} packages")
    model = new_model()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    drawn: list[Sample] = []
    with multiprocessing.Pool(1) as painter:
        coming = painter.apply_async(samples, (fonts, ROUND, 0))
        for done in range(args.rounds):
            drawn = drawn[-ROUND:] + coming.get()
            coming = painter.apply_async(samples, (fonts, ROUND, done + 1))
            # A batch's statistics depend on its width, so the second half works with fixed ones.
            model.train(done < args.rounds / 2)
            right = []
            for step, batch in enumerate(batches(drawn)):
                progress = (done + step * BATCH / len(drawn)) / args.rounds
                optimiser.param_groups[0]["lr"] = 4e-3 * min(0.1 + 50 * progress, 1 - progress) ** 2
                optimiser.zero_grad()
                loss = losses(model, batch)
                loss.mean().backward()
                nn.utils.clip_grad_norm_(model.parameters(), 5)
                optimiser.step()
                right += (loss < math.log(2)).tolist()
            print(f"round {done + 1}: {np.mean(right):.1%} right", flush=True)
            args.out.write_bytes(packed(model.eval()))


if __name__ == "__main__":
    main()
