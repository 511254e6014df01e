"""`train.py SETS FILE` trains the network that names the piece on a square. crates/picture/src/network.rs runs it."""

import sys
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

import piece_sets
import squares

SEED = 1
SQUARES, EPOCHS, BATCH = 240_000, 5, 128
# The channels out, the kernel's side and the stride. A last layer takes all that is left of the square.
LAYERS = [(24, 5, 2), (48, 3, 2), (64, 3, 2), (64, 3, 1)]


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels = 1
    for wider, kernel, stride in LAYERS:
        layers += [nn.Conv2d(channels, wider, kernel, stride, kernel // 2), nn.BatchNorm2d(wider), nn.ReLU()]
        channels = wider
    return nn.Sequential(*layers, nn.Dropout(0.15), nn.Conv2d(channels, squares.EMPTY + 1, 4), nn.Flatten())


def train(model: nn.Sequential, pictures: Tensor, labels: Tensor) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * (SQUARES // BATCH))
    for epoch in range(EPOCHS):
        right = 0
        for batch in torch.randperm(SQUARES).view(-1, BATCH):
            # A dimmed screen, or one that has lost contrast.
            gain, shift = torch.empty(BATCH, 1, 1, 1).uniform_(0.75, 1.05), torch.randn(BATCH, 1, 1, 1) * 0.06
            scores = model((pictures[batch].unsqueeze(1) / 127.5 - 1) * gain + shift)
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, labels[batch], label_smoothing=0.02).backward()
            optimiser.step()
            schedule.step()
            right += int((scores.argmax(1) == labels[batch]).sum())
        print(f"Epoch {epoch + 1}: {right / SQUARES:.2%} right", flush=True)


def packed(layer: nn.Conv2d) -> bytes:
    """Each channel's scale and bias as f32, then the weights as i8, by row, column, channel in and channel out."""
    weights, bias = (it.detach().numpy() for it in layer.parameters())
    scale = np.abs(weights).max(axis=(1, 2, 3)) / 127
    whole = np.round(weights.transpose(2, 3, 1, 0) / scale).astype(np.int8)
    return bytes(scale.astype("<f4").tobytes() + bias.astype("<f4").tobytes() + whole.tobytes())


def main(sets: Path, file: Path) -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    dice = Random(SEED)
    pictures, labels = squares.draw(squares.wardrobe(piece_sets.load(sets), dice), SQUARES, dice)
    model = network()
    train(model, torch.from_numpy(pictures), torch.from_numpy(labels))
    model.eval()
    fused = [nn.utils.fuse_conv_bn_eval(model[3 * index], model[3 * index + 1]) for index in range(len(LAYERS))]
    file.write_bytes(b"".join(packed(layer) for layer in [*fused, model[-2]]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
