package address

import "time"

// These are the subjects and headers that Fray's parts use among themselves. Parts of different releases must agree on them.

// ResendPrefix opens the subjects on which a partition's owner hears every
// message, whoever else subscribes.
const ResendPrefix = "fray.resend."

// HeaderResends marks a call whose sender sends another copy after ResendAfter of silence.
// It holds the milliseconds since the first was sent.
const (
	HeaderResends = "Fray-Resends"
	ResendAfter   = 250 * time.Millisecond
)

// Resend is the subject for later copies of a call: to a handle, or to a partition
// for a call that has none.
func Resend(handleOrPartition, call string) string {
	return ResendPrefix + handleOrPartition + "." + call
}

// HeaderPlayer marks a call that a gateway makes for a player, and says who that is.
// The node refuses it unless the player controls its actor_id.
const HeaderPlayer = "Fray-Player"

// HeaderOmitEvents marks a command on a combat whose sender has no use for the events in its reply.
const HeaderOmitEvents = "Fray-Omit-Events"

// Revoked carries each new Revocation, as protobuf.
const Revoked = "fray.revoked"

// Live is the subject on which gateways and Go clients hear a session's batches. It is
// always protobuf, whatever format the operator has chosen for other subscribers.
func Live(sessionID string) string { return "fray.live." + sessionID }
