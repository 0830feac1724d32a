"""Trains the recogniser, on one core.

    uv run --with torch --with opencv-python-headless \\
        python -m scripts.pencil.train writers.jsonl.xz OUT.npz [--start-from OLD.npz]

It needs fontconfig and some fonts, and goes on from OUT.pt if that is there.
See src/sirag/pencil/data/README.md for the strokes.
"""

import argparse
import random
import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from scripts.pencil.hands import HELD_OUT, pooled, read_writers
from scripts.pencil.line_samples import LineSamples
from scripts.pencil.samples import Sample, Samples
from sirag.pencil.cutouts import ALPHABET, GAP, NOTHING, Kind

Batch = dict[Kind, list[Sample]]
_FEATURES = 160
_LABELS = ALPHABET + GAP
_USUAL_WEIGHT = 0.07


def _layer(into: int, out: int, size: tuple[int, int], stride: int = 1) -> nn.Sequential:
    padding = (size[0] == 3 or stride > 1, size[1] > 1)
    convolution = nn.Conv2d(into, out, size, stride, tuple(map(int, padding)), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(out), nn.ReLU(inplace=True))


class Network(nn.Module):
    """`sirag.pencil.recogniser` does the same steps with NumPy."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            [
                _layer(1, 32, (4, 4), 2),
                _layer(32, 64, (4, 4), 2),
                _layer(64, 64, (3, 3)),
                _layer(64, 96, (3, 3)),
                _layer(96, _FEATURES, (4, 1)),
                *(_layer(_FEATURES, _FEATURES, (1, 3)) for _ in range(3)),
            ]
        )
        self.kinds = nn.Parameter(torch.zeros(len(Kind), _FEATURES))
        # The last output says whether a square's letter is circled, or is a line's gap.
        self.head = nn.Linear(_FEATURES, len(ALPHABET) + 1)

    def forward(self, strips: Tensor, kinds: Tensor) -> Tensor:
        """A row of outputs for every fourth column of pixels."""
        layers = self.layers
        x = layers[1](layers[0](strips))
        x = layers[3](x + layers[2](x))
        x = layers[4](functional.max_pool2d(x, (2, 1)))
        x = x + self.kinds[kinds].T[None, :, None]
        for layer in layers[5:]:
            x = x + layer(x)
        return self.head(x[0, :, 0].T)

    @torch.no_grad()
    def start_from(self, path: Path, batch: Batch) -> None:
        """Saved layers have their norms folded in, so each norm is set to change nothing."""
        saved = {name: torch.tensor(array).float() for name, array in np.load(path).items()}
        self.kinds[:] = saved["kinds"]
        self.head.weight[:] = saved["head"].T
        self.head.bias[:] = saved["head_bias"]
        hooks = []
        for at, (convolution, norm, _) in enumerate(self.layers):
            kernel = saved[f"layer{at}"].permute(3, 2, 0, 1)
            size = kernel.square().mean((1, 2, 3)).sqrt() / _USUAL_WEIGHT + 1e-6
            convolution.weight[:] = kernel / size[:, None, None, None]

            def undo(norm, inputs, size=size, bias=saved[f"bias{at}"]):
                norm.weight[:] = size * inputs[0].std((0, 2, 3))
                norm.bias[:] = size * inputs[0].mean((0, 2, 3)) + bias

            hooks.append(norm.register_forward_pre_hook(undo))
        _outputs(self, batch)
        for hook in hooks:
            hook.remove()

    def save(self, path: Path) -> None:
        self.eval()
        arrays = {"kinds": self.kinds, "head": self.head.weight.T, "head_bias": self.head.bias}
        for at, (convolution, norm, _) in enumerate(self.layers):
            fused = fuse_conv_bn_eval(convolution, norm)
            arrays |= {f"layer{at}": fused.weight.permute(2, 3, 1, 0), f"bias{at}": fused.bias}
        np.savez_compressed(path, **{k: v.detach().half().numpy() for k, v in arrays.items()})
        self.train()


def _outputs(network: Network, batch: Batch) -> dict[Kind, Tensor]:
    """All cut-outs go through side by side, as one strip, so that they share one batch norm."""
    strips = {kind: np.hstack([one for one, _ in samples]) for kind, samples in batch.items()}
    frames = [strip.shape[1] // 4 for strip in strips.values()]
    kinds = torch.tensor(list(strips)).repeat_interleave(torch.tensor(frames))
    strip = torch.from_numpy(np.hstack(list(strips.values())).astype(np.float32))[None, None]
    outputs = network(strip.contiguous(memory_format=torch.channels_last), kinds)
    parts = zip(batch.items(), outputs.split(frames), strict=True)
    return {kind: part.view(len(samples), -1, part.shape[1]) for (kind, samples), part in parts}


def _loss(batch: Batch, outputs: dict[Kind, Tensor]) -> Tensor:
    loss = torch.zeros(())
    for kind, samples in batch.items():
        labels, output = [label for _, label in samples], outputs[kind]
        if kind is Kind.SQUARE:
            middle = output[:, 3:5].mean(1)
            letters = torch.tensor([ALPHABET.index(one.upper() or NOTHING) for one in labels])
            circled = torch.tensor([float(one.islower()) for one in labels])
            loss += functional.cross_entropy(middle[:, :27], letters, reduction="sum")
            loss += functional.binary_cross_entropy_with_logits(
                middle[:, -1], circled, reduction="sum"
            )
        else:
            loss += functional.ctc_loss(
                _of_characters(kind, output).log_softmax(2).transpose(0, 1),
                torch.tensor([_LABELS.index(one) for one in "".join(labels)], dtype=torch.long),
                [output.shape[1]] * len(labels),
                [len(label) for label in labels],
                reduction="sum",
                zero_infinity=True,
            )
    return loss / 300


def _of_characters(kind: Kind, output: Tensor) -> Tensor:
    return output if kind >= Kind.LINE else output[..., :-1]


def _share_right(kind: Kind, samples: list[Sample], output: Tensor) -> float:
    if kind is Kind.SQUARE:
        output = output[:, 3:5, :28].mean(1, keepdim=True)
    texts = [
        "".join(_LABELS[at] for at in row.unique_consecutive() if at)
        for row in _of_characters(kind, output).argmax(2)
    ]
    return float(np.mean([a == b.upper() for a, (_, b) in zip(texts, samples, strict=True)]))


def _batches(samples: Samples, count: int) -> list[Batch]:
    """Made together and dealt out, so that each has many pens and papers in it."""
    pile: Batch = defaultdict(list)
    for _ in range(count):
        for kind, found in samples.some().items():
            pile[kind] += found
    for found in pile.values():
        random.shuffle(found)
    sizes = {Kind.SQUARE: 24}
    return [
        {kind: found[at::count][: sizes.get(kind)] for kind, found in sorted(pile.items())}
        for at in range(count)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writers", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=120, help="of CPU time")
    parser.add_argument("--start-from", type=Path, help="weights to begin with")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(0)
    random.seed(0)

    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    checkpoint, spent = options.out.with_suffix(".pt"), 0.0
    if checkpoint.exists():
        weights, moments, spent = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    writers = read_writers(options.writers)
    seen, unseen = (
        pooled(
            [w for name, w in writers.items() if (name[:3] in HELD_OUT) == out], random.Random(0)
        )
        for out in (False, True)
    )
    samples, trial = LineSamples(seen, round(spent) + 1), _batches(LineSamples(unseen, 0), 60)
    fastest = 1.5e-3 if options.start_from else 3e-3
    if options.start_from and not spent:
        network.start_from(options.start_from, _batches(samples, 1)[0])
    started, saved, steps, done = time.process_time() - spent, spent, 0, 0.0
    while done < 1:
        for batch in _batches(samples, 20):
            spent = time.process_time() - started
            done = spent / (60 * options.minutes)
            optimiser.param_groups[0]["lr"] = fastest * max(
                0.005, min(spent / 15, 1, 1.5 * (1 - done))
            )
            optimiser.zero_grad()
            loss = _loss(batch, _outputs(network, batch))
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            steps += 1
        if spent - saved > min(300, 20 + spent / 3) or done >= 1:
            saved = spent
            network.save(options.out)
            torch.save((network.state_dict(), optimiser.state_dict(), spent), checkpoint)
            print(
                f"{spent:.0f} s, {steps} steps, loss {loss:.3f}:",
                _trial(network, trial),
                flush=True,
            )


@torch.no_grad()
def _trial(network: Network, batches: list[Batch]) -> dict[str, float]:
    """The share of cut-outs by unseen hands that are read right, with no search."""
    network.eval()
    shares = defaultdict(list)
    for batch in batches:
        for kind, output in _outputs(network, batch).items():
            shares[kind.name].append(_share_right(kind, batch[kind], output))
    network.train()
    return {name: round(float(np.mean(found)), 3) for name, found in shares.items()}


if __name__ == "__main__":
    main()
