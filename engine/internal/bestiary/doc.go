// Package bestiary holds the tests that every srd stat block is put through: a
// fight under the AI, and one use of all that it has. Spells, features, items and
// ready-made characters are each used too.
package bestiary
