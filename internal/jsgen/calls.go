package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/compiler/protogen"
)

const callsPreamble = `
/** @import * as messages from "./messages.js" */
/** @import { CallOptions, Effect } from "./resend.js" */

/** Calls has a method for each call of the service. */
export class Calls {
  #call;

  /** @param {(name: string, effect: Effect, request: object, options?: CallOptions) => Promise<any>} call */
  constructor(call) {
    this.#call = call;
  }`

func writeCalls(out *protogen.GeneratedFile, methods []*protogen.Method, clientFrame *protogen.Message) error {
	out.P(header)
	out.P(callsPreamble)
	for _, method := range methods {
		i := slices.IndexFunc(clientFrame.Fields, func(field *protogen.Field) bool { return field.Message == method.Input })
		if i < 0 {
			return fmt.Errorf("ClientFrame has no field for %s", method.GoName)
		}
		out.P()
		writeDoc(out, "  ", append(commentLines(method.Comments.Leading),
			"@param {messages."+typeName(method.Input, toFray)+"} request",
			"@param {CallOptions} [options]",
			"@returns {Promise<messages."+name(method.Output)+">}"))
		out.P("  ", strings.ToLower(method.GoName[:1]), method.GoName[1:], "(request, options) {")
		out.P(fmt.Sprintf("    return this.#call(%q, %q, request, options);", clientFrame.Fields[i].Desc.Name(), effect(method)))
		out.P("  }")
	}
	out.P("}")
	return nil
}

var reading = regexp.MustCompile(`^(Get|List|Search|Read|Legal|Preview|Encounter|Derive)`)

// effect is the Effect of resend.js. A call that is not known to read is taken
// to write, which errs towards saying that an outcome is unknown.
func effect(method *protogen.Method) string {
	fields := method.Input.Desc.Fields()
	switch {
	case fields.ByName("request_id") == nil && reading.MatchString(method.GoName):
		return "read"
	case fields.ByName("request_id") == nil:
		return "write"
	case fields.ByName("handle") == nil && method.GoName != "StartCombat":
		return "record"
	default:
		return "command"
	}
}
