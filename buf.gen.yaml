version: v2
plugins:
  - local: [go, run, google.golang.org/protobuf/cmd/protoc-gen-go]
    out: .
    opt: module=github.com/frayserver/fray
  - local: [go, run, github.com/planetscale/vtprotobuf/cmd/protoc-gen-go-vtproto]
    out: .
    opt: [module=github.com/frayserver/fray, features=marshal+unmarshal+size+clone]
  - local: [go, run, ./internal/jsgen]
    out: client/js/src
    strategy: all
