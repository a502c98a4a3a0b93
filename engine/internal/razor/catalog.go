package razor

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/messages"
)

// catalog is the built-in content, and any of a host's own, by id. Combats share one, so play never changes it.
type catalog struct {
	// effects are all that can be in play: conditions, injuries and the rest.
	effects, conditions, injuries map[string]*trait
	pools                         map[string]*injuryPool
	weapons, spells, drinks       map[string]*arms
	creatures                     map[string]*sheet
	// shownNames are what a view may list as conditions, in order, by bit.
	shownNames []string
	core       coreTraits
}

// coreTraits are those that the rules start, end or look for.
type coreTraits struct {
	bleeding, charmed, dominated, frightened, grappled, hidden, prone, restrained, unconscious *trait
	radiationSource, surprised, arriving, recovering, concentration, pushingThrough            *trait

	// These are nil where there is no effect.
	exhaustion [maxExhaustion + 1]*trait
	radiation  [maxRadiation + 1]*trait
	life       [dead + 1]*trait
}

var builtIn = sync.OnceValue(func() *catalog {
	c := &catalog{
		effects: readTraits("effects"), conditions: readTraits("conditions"), injuries: readTraits("injuries"),
		pools: library.Read[injuryPool]("razor/injury-pools"),
	}
	maps.Copy(c.effects, c.conditions)
	maps.Copy(c.effects, c.injuries)
	c.findCore(readTraits("states"))
	for _, pool := range c.pools {
		for _, id := range slices.Concat(pool.Minor, pool.Serious) {
			library.Named(c.injuries, id)
		}
	}
	c.weapons, c.spells, c.drinks = compileAll("weapons", c.readWeapon), compileAll("spells", c.readSpell), compileAll("drinks", c.readSpell)
	c.creatures = compileAll("creatures", c.readCreature)
	return c
})

func (c *catalog) readCreature(id string, given *messages.RazorSheet) (*sheet, error) {
	s, err := c.readSheet(given)
	s.template = id
	return s, err
}

func readTraits(file string) map[string]*trait {
	traits := library.Read[trait]("razor/" + file)
	for id, t := range traits {
		library.Must(id, t.compile(id))
	}
	return traits
}

func compileAll[T, R any, M interface {
	*T
	proto.Message
}](file string, compile func(id string, given M) (*R, error)) map[string]*R {
	compiled := map[string]*R{}
	for id, given := range library.ReadMessages[T, M]("razor/" + file) {
		entry, err := compile(id, given)
		library.Must(id, err)
		compiled[id] = entry
	}
	return compiled
}

func (c *catalog) findCore(states map[string]*trait) {
	named := func(id string) *trait { return library.Named(c.effects, id) }
	c.core = coreTraits{
		bleeding: named("bleeding"), charmed: named("charmed"), dominated: named("dominated"), frightened: named("frightened"),
		grappled: named("grappled"), hidden: named("hidden"), prone: named("prone"), restrained: named("restrained"), unconscious: named("unconscious"),
		radiationSource: named("radiation-source"), surprised: named("surprised"), arriving: named("arriving"), recovering: named("recovering"),
		concentration: named("concentration"), pushingThrough: named("pushing-through"),
	}
	for level := 1; level <= maxExhaustion; level++ {
		c.core.exhaustion[level] = library.Named(states, fmt.Sprint("exhaustion-", level))
	}
	for level := 1; level <= maxRadiation; level++ {
		c.core.radiation[level] = library.Named(states, fmt.Sprint("radiation-", level))
	}
	shown := maps.Clone(c.conditions)
	shown[c.core.surprised.id] = c.core.surprised
	for state, id := range map[life]string{bleedingToDeath: "bleeding-to-death", rallying: finalStandID, lastStanding: finalStandID, dying: "dying", stable: "stable"} {
		c.core.life[state] = library.Named(states, id)
		shown[id] = c.core.life[state]
	}
	c.shownNames = slices.Sorted(maps.Keys(shown))
	for bit, id := range c.shownNames {
		shown[id].shown = 1 << bit
	}
}
