"""Takes three steps of GRPO with the real TRL and SmolVLM2-256M, on problems that are made on demand.

The frames are few and tiny, so that a CPU will do. It shows that rewards reach the weights, and no more.
Usage: pip install ".[trl]" torchvision num2words && python scripts/check_lab_trl.py
"""

import sys
import tempfile
from typing import Any

from transformers import AutoProcessor, PreTrainedTokenizerBase
from trl import GRPOConfig, GRPOTrainer

import hvcr.trl

MODEL = "HuggingFaceTB/SmolVLM2-256M-Video-Instruct"
STEPS = 3
SIDE = 128


def bias_to_form(tokenizer: PreTrainedTokenizerBase) -> list[list[Any]]:
    """Leaves the model only the choice of a letter. Untuned, it never uses the form, so every reward would be 0."""
    replies = [tokenizer.encode(f"Assistant: Answer: {letter} END<end_of_utterance>") for letter in "AB"]
    start = len(tokenizer.encode("Assistant:"))
    prefixes = {tuple(ids[: end + 1]) for ids in replies for end in range(start, len(ids))}
    return [[list(prefix), 100.0] for prefix in prefixes]


def main() -> None:
    # This makes 4 tokens of a frame in place of 64.
    size = {"longest_edge": SIDE}
    processor = AutoProcessor.from_pretrained(MODEL, size=size, max_image_size=size, do_image_splitting=False)
    processor.image_seq_len = (SIDE // 64) ** 2
    with hvcr.Lab(workers=1) as lab, tempfile.TemporaryDirectory() as folder:
        config = GRPOConfig(
            folder,
            max_steps=STEPS,
            per_device_train_batch_size=4,
            num_generations=4,
            max_completion_length=12,
            temperature=3.0,
            generation_kwargs={"sequence_bias": bias_to_form(processor.tokenizer)},
            dataloader_num_workers=1,
            optim="sgd",
            use_cpu=True,
            bf16=False,
            logging_steps=1,
            save_strategy="no",
        )
        rows = hvcr.trl.dataset(lab, "circuits", level=1, max_side=SIDE, frames=2)
        trainer = GRPOTrainer(MODEL, hvcr.trl.reward(config), config, train_dataset=rows, processing_class=processor)
        trainer.train()
    steps = [{key: step[key] for key in ("reward", "grad_norm")} for step in trainer.state.log_history[:-1]]
    print(steps)
    if len(steps) != STEPS or not any(0 < step["reward"] < 1 and step["grad_norm"] > 0 for step in steps):
        sys.exit("No step had both right and wrong replies, and a gradient.")


if __name__ == "__main__":
    main()
