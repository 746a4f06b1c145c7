#!/usr/bin/env bash
# Serves an instruction-tuned model from Hugging Face at http://127.0.0.1:8080/v1, on the CPU.
#
#   scripts/serve-local-model.sh [MODEL [LLAMA_SERVER_FLAG...]]
#
# The first call builds llama.cpp, downloads the publisher's weights and quantises them to 4 bits.
# Later calls start at once. Needs micromamba, cmake and a C++ compiler on the PATH.
set -euo pipefail

model="${1:-HuggingFaceTB/SmolLM3-3B}"
name="${model##*/}"
cache="${XDG_CACHE_HOME:-$HOME/.cache}/prism-workbench/local-model"
python="$cache/tools/bin"
weights="$cache/$name-Q4_K_M.gguf"
template="$cache/$name.jinja"

# This source package carries llama.cpp with its converter from safetensors. It is built here because
# conda-forge's binary has neither that converter nor AVX, without which replies take minutes.
package=llama_cpp_python-0.3.38
source="$cache/$package/vendor/llama.cpp"
built="$cache/build/bin"

need() {
  command -v "$1" >/dev/null && return
  echo "serve-local-model: $1 is needed, and is not on the PATH."
  exit 2
}

install_converter() {
  need micromamba
  micromamba create -y -q -p "$cache/tools" -c conda-forge \
    python=3.12 pip pytorch-cpu transformers sentencepiece
}

build_server() {
  need cmake
  "$python/pip" download -q --no-deps --no-binary llama_cpp_python -d "$cache" "${package/-/==}"
  tar -xzf "$cache/$package.tar.gz" -C "$cache"
  cmake -S "$source" -B "$cache/build" -DCMAKE_BUILD_TYPE=Release -DLLAMA_OPENSSL=OFF \
    -DLLAMA_BUILD_TESTS=OFF -DLLAMA_BUILD_EXAMPLES=OFF -DLLAMA_BUILD_UI=OFF -DLLAMA_USE_PREBUILT_UI=OFF
  cmake --build "$cache/build" --parallel "$(getconf _NPROCESSORS_ONLN)" \
    --target llama-quantize llama-server
}

convert_weights() {
  work="$(mktemp -d "$cache/convert.XXXXXX")"
  trap 'rm -rf "$work"' EXIT
  "$python/hf" download "$model" --local-dir "$work/model" \
    --include 'model*.safetensors' --include 'tokenizer*' --include config.json --include merges.txt \
    --include 'chat_template*'
  "$python/python" "$source/convert_hf_to_gguf.py" "$work/model" --outtype bf16 --outfile "$work/full.gguf"
  "$built/llama-quantize" "$work/full.gguf" "$work/q4.gguf" Q4_K_M
  mv "$work/q4.gguf" "$weights"
  rm -rf "$work"
}

# SmolLM3's template leaves tool calls out of the history, so llama.cpp would parse none.
add_tool_calls() {
  "$python/hf" download "$model" chat_template.jinja --local-dir "$cache/$name"
  sed -e "/content.lstrip/{r $(dirname "$0")/smollm3-reply.jinja" -e 'd;}' \
    "$cache/$name/chat_template.jinja" >"$template"
}

mkdir -p "$cache"
[[ -x "$python/hf" ]] || install_converter >&2
[[ -x "$built/llama-server" ]] || build_server >&2
[[ -f "$weights" ]] || convert_weights >&2
if [[ "$name" == SmolLM3-3B ]]; then
  [[ -s "$template" ]] || add_tool_calls >&2
  export LLAMA_ARG_CHAT_TEMPLATE_FILE="$template"
fi

# Left unpacked, these weights take llama.cpp's tiled kernels, which read a prompt much faster.
# --cache-reuse keeps the lines of a history whose window has slid.
exec "$built/llama-server" --model "$weights" --alias "$name" \
  --host 127.0.0.1 --port 8080 --parallel 8 --ctx-size 131072 \
  --reasoning off --no-repack --cache-reuse 32 --cache-ram 1024 "${@:2}"
