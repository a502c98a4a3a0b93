// Package compat tests that this version opens, and plays on, all that each release has stored.
//
// A folder under testdata has what one release wrote, and is never changed. It is all JSON, and reading it takes none of Fray's stored types:
//
//   - NAME.stream.jsonl: a stream's configuration and consumers, and then each of its messages as NATS holds it;
//   - calls.jsonl: calls that can be repeated, each with the reply that it got;
//   - export.jsonl: a file as "combatctl export" writes it;
//   - contents.json: the fights, what a feed is owed, and the version of the rules.
package compat
