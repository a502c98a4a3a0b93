version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - funlen
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - sloglint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    funlen: {lines: 70, statements: 50}
    gocognit: {min-complexity: 30}
    nolintlint: {require-explanation: true, require-specific: true}
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - {pkg: time, desc: the engine has no clock}
            - {pkg: os, desc: the engine has no I/O}
            - {pkg: net, desc: the engine has no I/O}
            - {pkg: github.com/nats-io, desc: the engine knows no transport}
        shared-rules:
          files: ["**/engine/internal/**", "!$test"]
          deny:
            - {pkg: github.com/frayserver/fray/engine/internal/srd, desc: only the engine's list of rulesets names one}
            - {pkg: github.com/frayserver/fray/engine/internal/razor, desc: only the engine's list of rulesets names one}
        edge:
          files: ["**/internal/gateway/**", "**/internal/feed/**", "!$test"]
          deny:
            - {pkg: github.com/frayserver/fray/internal/journal, desc: records hold secrets; ask a node}
            - {pkg: github.com/frayserver/fray/actors, desc: the gateway reaches nodes over NATS}
  exclusions:
    generated: strict
    rules:
      # A table of cases is long without being hard to read.
      - {path: _test\.go, linters: [funlen]}
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/frayserver/fray]
