package table

import "github.com/frayserver/fray/messages"

// Decision collects what a creature could do about one occasion. The zero value has no options.
type Decision[T any] struct {
	// Ask is whether the creature's controller is prompted.
	Ask bool

	options []*messages.PromptOption
	values  []T
	// preferred is one more than the index of what standing orders would choose, or 0.
	preferred int
}

// Offer adds an option if the creature wants to be asked about it, or its orders would take it.
func (d *Decision[T]) Offer(option *messages.PromptOption, value T, ask, ordered bool) {
	if !ask && !ordered {
		return
	}
	d.options, d.values, d.Ask = append(d.options, option), append(d.values, value), d.Ask || ask
	if ordered && d.preferred == 0 {
		d.preferred = len(d.options)
	}
}

// Decide returns the option taken, if any. Like Table.Ask, it may not return.
func (d *Decision[T]) Decide(t *Table, creature int, trigger string, subject int) (value T, taken bool) {
	chosen := d.preferred - 1
	if d.Ask {
		prompt := &messages.Prompt{Trigger: trigger, SubjectId: t.ID(subject), Options: d.options, DefaultOptionId: Decline}
		if chosen >= 0 {
			prompt.DefaultOptionId = d.options[chosen].GetId()
		}
		chosen = t.Ask(creature, prompt)
	}
	if chosen < 0 {
		return value, false
	}
	return d.values[chosen], true
}
