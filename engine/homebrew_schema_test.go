package engine_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/document"
)

// schemaSources has the Go files that declare each ruleset's schema, with its comments.
var schemaSources = map[string][]string{"srd": {"internal/srd/*.go"}, "razor": {"internal/razor/*.go", "../messages/razor.pb.go"}}

func schemaPath(ruleset string) string { return "../schema/" + ruleset + ".schema.json" }

type object = map[string]any

// schemaWriter turns forms into JSON Schema.
type schemaWriter struct {
	// comments are by "type" and "type.Field".
	comments map[string]string
	defs     object
}

func (w *schemaWriter) readComments(t *testing.T, pattern string) {
	t.Helper()
	for _, path := range must(filepath.Glob(pattern)) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)).Decls {
			if types, ok := declaration.(*ast.GenDecl); ok && types.Tok == token.TYPE {
				spec := types.Specs[0].(*ast.TypeSpec)
				if fields, ok := spec.Type.(*ast.StructType); ok {
					w.comments[spec.Name.Name] = types.Doc.Text()
					w.readFields(spec.Name.Name, fields.Fields.List)
				}
			}
		}
	}
}

// readFields gives a field with no comment the last one before it, if that speaks of it too.
func (w *schemaWriter) readFields(owner string, fields []*ast.Field) {
	var last string
	for _, field := range fields {
		if field.Doc != nil {
			last = field.Doc.Text()
		}
		for _, name := range field.Names {
			if field.Doc != nil || regexp.MustCompile(`\b`+name.Name+`\b`).MatchString(last) {
				w.comments[owner+"."+name.Name] = last
			}
		}
	}
}

var capitalized = regexp.MustCompile(`\b[A-Z]\w*`)

// describe puts keys in place of those Go names in a comment that cannot be ordinary words.
func describe(comment string, form *library.Form, own string) string {
	return capitalized.ReplaceAllStringFunc(strings.Join(strings.Fields(comment), " "), func(word string) string {
		for _, field := range form.Fields {
			if field.GoName == word && (word == own || strings.Contains(field.Key, "_")) {
				return "`" + field.Key + "`"
			}
		}
		return word
	})
}

func (w *schemaWriter) object(form *library.Form) object {
	properties := object{}
	schema := object{"type": "object", "additionalProperties": false, "properties": properties}
	var required []string
	for _, field := range form.Fields {
		property := w.schema(field.Form)
		if comment := w.comments[field.Owner.Name()+"."+field.GoName]; comment != "" {
			property["description"] = describe(comment, form, field.GoName)
		}
		if properties[field.Key] = property; field.Required {
			required = append(required, field.Key)
		}
	}
	if required != nil {
		schema["required"] = required
	}
	if _, is, ok := strings.Cut(describe(w.comments[form.Name], form, ""), " "); ok {
		schema["description"] = "This " + is
	}
	return schema
}

func (w *schemaWriter) schema(form *library.Form) object {
	switch form.Kind {
	case library.Object:
		if w.defs[form.Name] == nil {
			w.defs[form.Name] = true // it may hold itself
			w.defs[form.Name] = w.object(form)
		}
		return object{"$ref": "#/$defs/" + form.Name}
	case library.Mapping:
		mapping := object{"type": "object", "additionalProperties": w.schema(form.Elem), "maxProperties": form.Max, "propertyNames": w.schema(form.Keys)}
		if form.Keys.Kind == library.Number {
			mapping["propertyNames"] = object{"pattern": "^[0-9]+$"}
		}
		if form.OrOne {
			return object{"anyOf": []object{w.schema(form.Elem), mapping}}
		}
		return mapping
	case library.Sequence:
		return object{"type": "array", "items": w.schema(form.Elem), "minItems": form.Min, "maxItems": form.Max}
	case library.Text:
		return w.text(form)
	case library.Number:
		return object{"type": "integer", "minimum": form.Min, "maximum": form.Max}
	case library.Flag:
		return object{"type": "boolean"}
	default:
		return object{}
	}
}

// text allows a number too, which YAML makes of such as `cr: 5`.
func (w *schemaWriter) text(form *library.Form) object {
	switch {
	case form.Words != nil:
		var words []any
		for _, word := range form.Words {
			words = append(words, word)
			if number, err := strconv.Atoi(word); err == nil {
				words = append(words, number)
			}
		}
		name := strings.ReplaceAll(strings.ToLower(form.What), " ", "-") + "-words"
		for known, taken := w.defs[name]; taken && !bytes.Equal(must(json.Marshal(known)), must(json.Marshal(object{"enum": words}))); known, taken = w.defs[name] {
			name = "other-" + name
		}
		w.defs[name] = object{"enum": words}
		return object{"$ref": "#/$defs/" + name}
	case form.IsID:
		return object{"type": "string", "pattern": library.IDPattern.String()}
	default:
		return object{"type": []string{"string", "integer"}}
	}
}

func TestTheSchemasAreCurrent(t *testing.T) {
	for ruleset, sources := range schemaSources {
		w := schemaWriter{comments: map[string]string{}, defs: object{}}
		for _, pattern := range sources {
			w.readComments(t, pattern)
		}
		schema := w.object(engine.HomebrewForm(ruleset))
		schema["$schema"], schema["title"], schema["$defs"] = "https://json-schema.org/draft/2020-12/schema", "Fray homebrew: "+ruleset, w.defs
		want := append(must(json.MarshalIndent(schema, "", " ")), '\n')
		if *update {
			if err := os.WriteFile(schemaPath(ruleset), want, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if !bytes.Equal(want, must(os.ReadFile(schemaPath(ruleset)))) {
			t.Errorf("%s is out of date; run go test ./engine -run TestTheSchemasAreCurrent -update", schemaPath(ruleset))
		}
	}
}

func readTree(path string) (tree any) {
	if err := json.Unmarshal(must(must(document.Open(path)).JSON(document.Any)), &tree); err != nil {
		panic(err)
	}
	return tree
}

func TestTheSchemasTakeTheBuiltInContentAndNoSlip(t *testing.T) {
	schemas := map[string]*jsonschema.Resolved{}
	for ruleset := range schemaSources {
		var schema jsonschema.Schema
		if err := json.Unmarshal(must(os.ReadFile(schemaPath(ruleset))), &schema); err != nil {
			t.Fatal(err)
		}
		schemas[ruleset] = must(schema.Resolve(nil))
	}
	for _, file := range builtInFiles(t) {
		if err := schemas[file.ruleset].Validate(object{file.section: readTree("content/" + file.path)}); err != nil {
			t.Errorf("%s: %v", file.path, err)
		}
	}
	for _, spell := range []object{{"levl": 1}, {"level": 10}, {"time": "bonus"}, {"do": []any{object{"condition": "sleepy"}}}} {
		if schemas["srd"].Validate(object{"spells": object{"zap": spell}}) == nil {
			t.Errorf("%v is taken", spell)
		}
	}
}
