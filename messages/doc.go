// Package messages is Fray's API: the types of fray.v1.CombatService, generated
// from the .proto files under fray/v1, its error codes and its NATS subjects.
// It knows nothing of rules, storage or sockets.
//
// Methods whose names hold "VT" are generated for Fray's own use, and a release may change them.
package messages
