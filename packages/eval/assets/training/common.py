"""What this folder's scripts load."""

import functools
from pathlib import Path

from datasets import Dataset, DatasetDict, load_dataset
from transformers import AutoModelForImageTextToText, AutoProcessor, PreTrainedModel, ProcessorMixin


@functools.cache
def load_folder() -> DatasetDict:
    return load_dataset(str(Path(__file__).resolve().parent))


def load_rows(parts: tuple[str, ...]) -> Dataset:
    """The first of these parts that the folder has."""
    splits = load_folder()
    name = next((name for name in parts if name in splits), None)
    if name is None:
        raise SystemExit(f"This export has no {' or '.join(parts)} part. It has only: {', '.join(splits)}.")
    return splits[name]


def load_splits() -> tuple[Dataset, Dataset | None]:
    """The rows to train on, and the validation rows if there are any. Test rows are here only by --allow-test."""
    return load_rows(("train", "test")), load_folder().get("validation")


def load_model(name: str, dtype: str | None) -> tuple[PreTrainedModel, ProcessorMixin]:
    model = AutoModelForImageTextToText.from_pretrained(name, dtype=dtype)
    processor = AutoProcessor.from_pretrained(name)
    images = processor.image_processor
    # SmolVLM would enlarge each frame fourfold and cut it into a dozen tiles. These settings are saved with the model,
    # so that it is served alike.
    if hasattr(images, "do_image_splitting") and hasattr(images, "max_image_size"):
        images.do_image_splitting = False
        images.size = type(images.size)(**images.max_image_size)
    return model, processor
