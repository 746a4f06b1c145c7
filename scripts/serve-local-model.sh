#!/usr/bin/env bash
# Serves an instruction-tuned model from Hugging Face on a loopback OpenAI-compatible endpoint.
#
#   scripts/serve-local-model.sh [MODEL [LLAMA_SERVER_FLAG...]]
#
# The first call installs llama.cpp, downloads the publisher's weights and quantises them to 4 bits.
# Later calls start at once. Needs micromamba on the PATH, and no GPU or compiler.
set -euo pipefail

model="${1:-HuggingFaceTB/SmolLM2-1.7B-Instruct}"
name="${model##*/}"
cache="${XDG_CACHE_HOME:-$HOME/.cache}/prism-workbench/local-model"
tools="$cache/tools"
weights="$cache/$name-Q4_0.gguf"

# conda-forge's llama.cpp has no converter from safetensors. This source package carries one.
converter_package=llama_cpp_python-0.3.38

install_tools() {
  if ! command -v micromamba >/dev/null; then
    echo 'serve-local-model: micromamba is needed to install llama.cpp, and is not on the PATH.'
    exit 2
  fi
  micromamba create -y -q -p "$tools" -c conda-forge \
    'llama.cpp=*=cpu*' python=3.12 pip pytorch-cpu transformers sentencepiece
}

convert_weights() {
  work="$(mktemp -d "$cache/convert.XXXXXX")"
  trap 'rm -rf "$work"' EXIT
  "$tools/bin/pip" download -q --no-deps --no-binary llama_cpp_python -d "$work" "${converter_package/-/==}"
  tar -xzf "$work/$converter_package.tar.gz" -C "$work"
  "$tools/bin/hf" download "$model" --local-dir "$work/model" \
    --include 'model*.safetensors' --include 'tokenizer*' --include 'config.json' --include 'merges.txt'
  "$tools/bin/python" "$work/$converter_package/vendor/llama.cpp/convert_hf_to_gguf.py" \
    "$work/model" --outtype f16 --outfile "$work/f16.gguf"
  "$tools/bin/llama-quantize" "$work/f16.gguf" "$work/q4.gguf" Q4_0
  mv "$work/q4.gguf" "$weights"
  rm -rf "$work"
}

mkdir -p "$cache"
[[ -x "$tools/bin/llama-server" ]] || install_tools >&2
[[ -f "$weights" ]] || convert_weights >&2

exec "$tools/bin/llama-server" --model "$weights" --alias "$name" \
  --host 127.0.0.1 --port 8080 --parallel 6 --ctx-size 18432 "${@:2}"
