"""Trains a vision-language model on this folder with GRPO. It takes the options of TRL's GRPOConfig and ModelConfig.

Usage: python train.py --model_name_or_path tuned --output_dir reinforced
"""

from common import load_model, load_splits
from reward import hvcr_reward
from trl import GRPOConfig, GRPOTrainer, ModelConfig, TrlParser, get_peft_config


def main() -> None:
    parser = TrlParser((GRPOConfig, ModelConfig))
    # A rationale for a deep circuit is longer than TRL's default allows.
    parser.set_defaults(max_completion_length=1024)
    args, config = parser.parse_args_and_config()
    train, validation = load_splits()
    model, processor = load_model(config.model_name_or_path, config.dtype)
    trainer = GRPOTrainer(
        model,
        hvcr_reward,
        args,
        train_dataset=train,
        eval_dataset=validation,
        processing_class=processor,
        peft_config=get_peft_config(config),
    )
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
