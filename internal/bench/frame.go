package bench

import (
	"encoding/json"
	"errors"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const attackRolled = "attack_rolled"

// frame is the part of a ServerFrame that a load checks. The rest is left
// undecoded, since a load often shares its cores with what it measures.
type frame struct {
	ID    uint32          `json:"id"`
	Error *messages.Error `json:"error"`
	Batch struct {
		FromSeq    uint32       `json:"from_seq"`
		ThroughSeq uint32       `json:"through_seq"`
		Events     []frameEvent `json:"events"`
	} `json:"batch"`
}

type frameEvent struct {
	Seq uint32 `json:"seq"`
	// Type may be left empty unless it is attackRolled.
	Type string `json:"type"`
}

// Numbers of fields in ServerFrame, EventBatch and Event.
const (
	frameID, frameError, frameBatch            = 1, 4, 5
	batchFromSeq, batchThroughSeq, batchEvents = 3, 4, 5
	eventSeq, eventAttackRolled                = 1, 14
)

var errNotProtobuf = errors.New("a binary frame is not protobuf")

func (f *frame) decode(format wire.Format, data []byte) error {
	events := f.Batch.Events[:0]
	*f = frame{}
	if format == wire.JSON {
		return json.Unmarshal(data, f)
	}
	f.Batch.Events = events
	return eachField(data, func(number protowire.Number, value uint32, nested []byte) error {
		switch number {
		case frameID:
			f.ID = value
		case frameError:
			f.Error = &messages.Error{}
			return format.Unmarshal(nested, f.Error)
		case frameBatch:
			return eachField(nested, f.batchField)
		}
		return nil
	})
}

func (f *frame) batchField(number protowire.Number, value uint32, nested []byte) error {
	switch number {
	case batchFromSeq:
		f.Batch.FromSeq = value
	case batchThroughSeq:
		f.Batch.ThroughSeq = value
	case batchEvents:
		f.Batch.Events = append(f.Batch.Events, frameEvent{})
		return eachField(nested, f.Batch.Events[len(f.Batch.Events)-1].field)
	}
	return nil
}

func (e *frameEvent) field(number protowire.Number, value uint32, _ []byte) error {
	switch number {
	case eventSeq:
		e.Seq = value
	case eventAttackRolled:
		e.Type = attackRolled
	}
	return nil
}

// eachField visits the fields of a message, each with its number or its bytes.
func eachField(data []byte, visit func(number protowire.Number, value uint32, nested []byte) error) error {
	for len(data) > 0 {
		number, kind, size := protowire.ConsumeTag(data)
		if size < 0 {
			return errNotProtobuf
		}
		data = data[size:]
		var value uint64
		var nested []byte
		switch kind {
		case protowire.VarintType:
			value, size = protowire.ConsumeVarint(data)
		case protowire.BytesType:
			nested, size = protowire.ConsumeBytes(data)
		default:
			size = protowire.ConsumeFieldValue(number, kind, data)
		}
		if size < 0 {
			return errNotProtobuf
		}
		if err := visit(number, uint32(value), nested); err != nil {
			return err
		}
		data = data[size:]
	}
	return nil
}
