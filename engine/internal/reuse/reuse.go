// Package reuse holds memory that combats take turns with, or share. It is safe
// for concurrent use, and nothing in it bears on what happens in a fight.
package reuse

import (
	"hash/maphash"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
)

// Pool lends values for the length of a call. The zero value is ready.
type Pool[T any] struct{ spare sync.Pool }

// Get returns a value as Put left it, or a new one.
func (p *Pool[T]) Get() *T {
	if value, ok := p.spare.Get().(*T); ok {
		return value
	}
	return new(T)
}

// Put takes back a value that nothing refers to any more.
func (p *Pool[T]) Put(value *T) { p.spare.Put(value) }

// Extend is append for a list that seldom grows and is kept for long, so is left no room to spare.
func Extend[T any](list []T, value T) []T {
	if len(list) < cap(list) {
		return append(list, value)
	}
	return slices.Concat(list, []T{value})
}

// cacheSlots bounds what a Cache holds.
const cacheSlots = 2048

var seed = maphash.MakeSeed()

// Cache remembers recent values, which must never be changed. Each key has
// one slot, and evicts whatever was there. The zero value is ready.
type Cache[K comparable, V any] struct {
	slots [cacheSlots]atomic.Pointer[entry[K, V]]
}

type entry[K comparable, V any] struct {
	key   K
	value V
}

func (c *Cache[K, V]) slot(key K) *atomic.Pointer[entry[K, V]] {
	return &c.slots[maphash.Comparable(seed, key)%cacheSlots]
}

// Get returns a key's value, if it still has it.
func (c *Cache[K, V]) Get(key K) (value V, found bool) {
	if e := c.slot(key).Load(); e != nil && e.key == key {
		return e.value, true
	}
	return value, false
}

// Put remembers a key's value.
func (c *Cache[K, V]) Put(key K, value V) { c.slot(key).Store(&entry[K, V]{key, value}) }

// Of returns a key's value, which it makes if it has none.
func (c *Cache[K, V]) Of(key K, create func() V) V {
	value, found := c.Get(key)
	if !found {
		value = create()
		c.Put(key, value)
	}
	return value
}

// maxShared is the longest list that Lists remembers.
const maxShared = 64

// Lists has equal lists take their memory once. The zero value is ready.
type Lists[T any] struct{ recent Cache[uint64, []T] }

// Share returns a list that is equal to the given one, and that must never be changed.
// Mark is something of an element that sets most unequal ones apart.
func Share[T any, M comparable](lists *Lists[T], list []T, mark func(*T) M) []T {
	if len(list) == 0 {
		return nil
	}
	var key uint64
	for i := range list {
		key = 31*key + maphash.Comparable(seed, mark(&list[i]))
	}
	if known, found := lists.recent.Get(key); found && reflect.DeepEqual(known, list) {
		return known
	}
	if list = slices.Clip(slices.Clone(list)); len(list) <= maxShared {
		lists.recent.Put(key, list)
	}
	return list
}
