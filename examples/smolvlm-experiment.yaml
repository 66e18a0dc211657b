# yaml-language-server: $schema=../packages/eval/schemas/experiment.schema.json
# Do two small video models fail to see, or to reason? docs/design/floor-and-ceiling.md has the commands and the results.
datasets:
  - { path: circuits, pairsOnly: true, limit: 100 }
models:
  - { name: SmolVLM2-256M, model: "openai-compatible:smolvlm", baseUrl: "http://127.0.0.1:8256/v1", concurrency: 1 }
  - { name: SmolVLM2-500M, model: "openai-compatible:smolvlm", baseUrl: "http://127.0.0.1:8500/v1", concurrency: 1 }
defaults: { frames: 4, maxTokens: 8, style: direct }
conditions:
  - { name: frames }
  - { name: events, show: none, given: events }
