version: v2
modules:
  - path: messages
  - path: internal/durable
  - path: internal/journal
  - path: internal/placement
  - path: engine/internal/snapshot
lint:
  use:
    - STANDARD
    - COMMENT_MESSAGE
    - COMMENT_RPC
    - COMMENT_SERVICE
# The strictest rules, which keep generated code, JSON names and the wire, in the API and the stored formats alike.
breaking:
  use:
    - FILE
