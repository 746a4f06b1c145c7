"""TRL's trainers read the exports as they are, and take the loss on the right replies alone."""

import json
import math
import re
from functools import cache
from pathlib import Path

import pytest
import torch
import trl
from datasets import Dataset, load_dataset
from scripted_runs import REFUSED, Export
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from transformers import (
    LlamaConfig,
    LlamaForCausalLM,
    PreTrainedTokenizerBase,
    PreTrainedTokenizerFast,
    set_seed,
)
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

DESIGNS = ["llm", "react", "tools"]
STEPS = 3
END = "<|im_end|>"


@cache
def tokenizer_with(template: str = "qwen2_5") -> PreTrainedTokenizerBase:
    """A real chat template over a small vocabulary, since logits take most of the time."""
    words = ByteLevelBPETokenizer()
    pages = [str(page) for page in sorted((Path(__file__).parents[2] / "docs").glob("*.md"))]
    words.train(pages, vocab_size=3000, special_tokens=["<pad>", "<|im_start|>", END])
    file = Path(trl.__file__).parent / "chat_templates" / f"{template}.jinja"
    return PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(words.to_str()),
        pad_token="<pad>",
        eos_token=END,
        chat_template=file.read_text(encoding="utf-8"),
    )


def tiny_model(tokenizer: PreTrainedTokenizerBase) -> LlamaForCausalLM:
    set_seed(0)
    torch.set_num_threads(1)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    return LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), num_hidden_layers=2, **sizes))


def load(file: Path, **options: int) -> Dataset:
    folder = str(file.parent / "cache")
    return load_dataset("json", data_files=str(file), split="train", cache_dir=folder, **options)


def settings(file: Path) -> dict[str, object]:
    return {
        "output_dir": str(file.parent / "model"),
        "max_length": None,
        "max_steps": STEPS,
        "learning_rate": 0.02,
        "per_device_train_batch_size": 1,
        "logging_steps": 1,
        "gradient_checkpointing": False,
        "use_cpu": True,
        "bf16": False,
        "save_strategy": "no",
        "report_to": "none",
    }


def sft_trainer(file: Path, template: str = "qwen2_5", **more: bool) -> SFTTrainer:
    tokenizer = tokenizer_with(template)
    args = SFTConfig(**settings(file), **more)
    return SFTTrainer(tiny_model(tokenizer), args, None, load(file), processing_class=tokenizer)


def learnt_by(trainer: SFTTrainer) -> list[str]:
    """For each row, the text that the loss is taken on, as the trainer's collator gives it."""
    batches = (trainer.data_collator([row])["labels"][0] for row in trainer.train_dataset)
    return [trainer.processing_class.decode(labels[labels != -100]) for labels in batches]


def losses_of(trainer: SFTTrainer | DPOTrainer) -> list[float]:
    trainer.train()
    losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
    assert len(losses) == STEPS
    assert all(map(math.isfinite, losses))
    return losses


def squeezed(text: str) -> str:
    return re.sub(r"\s", "", text)


def replies_in(file: Path, column: str) -> list[str]:
    """For each row, its replies as Qwen 2.5's template writes them, without spaces."""

    def written(line: str) -> str:
        text = ""
        for message in json.loads(line)[column]:
            if message["role"] == "assistant":
                calls = (json.dumps(call["function"]) for call in message.get("tool_calls", []))
                text += message["content"]
                text += "".join(f"<tool_call>{call}</tool_call>" for call in calls) + END
        return squeezed(text)

    return [written(line) for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("design", DESIGNS)
def test_sft_learns_each_reply_and_nothing_else(export: Export, design: str) -> None:
    runs = f"expert {design}-wins {design}-fails challenge outside"
    file = export(f"{runs} --format sft --corrections")
    trainer = sft_trainer(file)
    assert [squeezed(text) for text in learnt_by(trainer)] == replies_in(file, "completion")
    losses = losses_of(trainer)
    assert losses[-1] < losses[0]


@pytest.mark.parametrize("design", ["react", "tools"])
def test_a_whole_conversation_masks_observations_and_mistakes(export: Export, design: str) -> None:
    file = export(f"{design}-wins {design}-fails --format sft --corrections --whole")
    trainer = sft_trainer(file, assistant_only_loss=True)
    learnt = learnt_by(trainer)
    assert [squeezed(text) for text in learnt] == replies_in(file, "completion")
    # The success around its refused third step, and then the correction, which has no thought.
    assert [re.findall(r"Plan (\d)", text) for text in learnt] == [["1", "2"], ["4", "5"], []]
    assert "Plan 2." in trainer.processing_class.decode(trainer.train_dataset[2]["input_ids"])
    losses_of(trainer)


def test_a_thinking_template_learns_the_models_reasoning(export: Export) -> None:
    first, *_ = learnt_by(sft_trainer(export("react-wins --format sft"), "qwen3"))
    assert first.startswith("<think>\nMusing 1.\n</think>\n\nThought: Plan 1.")


@pytest.mark.parametrize("design", DESIGNS)
def test_dpo_prefers_the_chosen_action(export: Export, design: str) -> None:
    file = export(f"{design}-fails --format dpo")
    tokenizer = tokenizer_with()
    trainer = DPOTrainer(
        tiny_model(tokenizer),
        tiny_model(tokenizer),
        DPOConfig(**settings(file)),
        train_dataset=load(file),
        processing_class=tokenizer,
    )
    for column in ("chosen", "rejected"):
        texts = [tokenizer.decode(row[f"{column}_ids"]) for row in trainer.train_dataset]
        assert [squeezed(text) for text in texts] == replies_in(file, column)
    assert all(word in replies_in(file, "rejected")[0] for word in REFUSED.split())
    losses = losses_of(trainer)
    assert losses[-1] < losses[0] == pytest.approx(math.log(2), abs=1e-3)


@pytest.mark.parametrize("flags", ["sft --corrections", "sft --corrections --whole", "dpo"])
def test_a_file_of_many_chunks_loads_unchanged(export: Export, flags: str) -> None:
    """The loader takes its types from a file's first chunk, which is 10 MB unless it is told."""
    file = export(f"expert rules challenge tools-wins tools-fails --format {flags}")
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    loaded = load(file, chunksize=file.stat().st_size // 3)
    tokenizer = tokenizer_with()
    columns = ["chosen", "rejected"] if flags == "dpo" else ["completion"]
    for column in columns:
        texts = [
            [
                tokenizer.apply_chat_template(
                    row["prompt"] + row[column], tools=row["tools"], tokenize=False
                )
                for row in each
            ]
            for each in (rows, loaded)
        ]
        assert texts[0] == texts[1]
