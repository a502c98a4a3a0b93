package mcpserver

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

//go:embed tools.yaml
var toolsFile string

// tool is an entry of tools.yaml, which explains its keys.
type tool struct {
	Name, Description, Message string
	ReadOnly                   bool `yaml:"read_only"`
	Fields                     map[string]any
	Own                        map[string][]string
	Also                       []string
}

// schema is as much of JSON Schema as every client reads: it has no references or unions.
type schema struct {
	Type                 string             `json:"type"`
	Description          string             `json:"description,omitempty"`
	Enum                 []string           `json:"enum,omitempty"`
	Items                *schema            `json:"items,omitempty"`
	Properties           map[string]*schema `json:"properties,omitzero"`
	Required             []string           `json:"required,omitempty"`
	AdditionalProperties *schema            `json:"additionalProperties,omitempty"`
}

// readTools and describe panic on a faulty file: that is compiled in, so any test finds it.
func readTools() (tools []tool) {
	decoder := yaml.NewDecoder(strings.NewReader(toolsFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(&tools); err != nil {
		panic(fmt.Sprintf("tools.yaml: %v", err))
	}
	return tools
}

// describe returns the tool as it is listed, and the names of the arguments that it takes.
func (t tool) describe() (listed *mcp.Tool, arguments []string) {
	message, err := protoregistry.GlobalTypes.FindMessageByName(protoreflect.FullName("fray.v1." + t.Message))
	if err != nil {
		panic(fmt.Sprintf("tools.yaml: %s: %v", t.Message, err))
	}
	input := objectSchema(message.Descriptor(), t.Fields)
	for key, choices := range t.Own {
		input.add(key, &schema{Type: "string", Enum: choices})
	}
	listed = &mcp.Tool{Name: t.Name, Description: t.Description, InputSchema: input}
	if t.ReadOnly {
		listed.Annotations = &mcp.ToolAnnotations{ReadOnlyHint: true}
	}
	return listed, append(slices.Sorted(maps.Keys(input.Properties)), t.Also...)
}

func (s *schema) add(key string, property *schema) {
	name, required := strings.CutSuffix(key, "!")
	if s.Properties[name] = property; required {
		s.Required = append(s.Required, name)
	}
}

func objectSchema(message protoreflect.MessageDescriptor, fields map[string]any) *schema {
	object := &schema{Type: "object", Properties: map[string]*schema{}}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if key == "_" {
			continue
		}
		field := message.Fields().ByTextName(strings.TrimSuffix(key, "!"))
		if field == nil {
			panic(fmt.Sprintf("tools.yaml: %s has no field %s", message.Name(), key))
		}
		object.add(key, fieldSchema(field, fields[key]))
	}
	return object
}

func fieldSchema(field protoreflect.FieldDescriptor, written any) *schema {
	s := &schema{Type: typeOf(field)}
	description, _ := written.(string)
	if fields, spelledOut := written.(map[string]any); spelledOut {
		s = objectSchema(field.Message(), fields)
		description, _ = fields["_"].(string)
	}
	if field.IsMap() {
		s.AdditionalProperties = &schema{Type: typeOf(field.MapValue())}
	} else if field.IsList() {
		s = &schema{Type: "array", Items: s}
	}
	s.Description = description
	return s
}

func typeOf(field protoreflect.FieldDescriptor) string {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return "object"
	case protoreflect.StringKind:
		return "string"
	case protoreflect.BoolKind:
		return "boolean"
	default:
		return "integer"
	}
}
