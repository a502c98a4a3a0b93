package razor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// sheet is what does not change about a creature (R9).
type sheet struct {
	template, name       string
	scores               [charm + 1]int32
	hpMax, hpDie, speed  int32
	size, weavingAbility int
	// full is by resource.
	full                                         [resourceCount]int32
	resists, vulnerable, immune, armorResistance uint64
	// ownWeapons include the natural ones.
	ownWeapons, spells  []*arms
	spellIDs            []string
	items               map[string]int32
	held                []string
	charges, skills     map[string]int32
	conditionImmunities []string
	flies, cybernetic   bool
}

// sheetReader works out a sheet from the one that was given.
type sheetReader struct {
	*sheet
	*messages.RazorSheet
}

const maxLevel = 30

func (s *sheet) modifier(ability int) int32 { return modifierOf(s.scores[ability]) }

func (s *sheet) defense(which int) int32 {
	return s.modifier(defenseAbilities[which][0]) + s.modifier(defenseAbilities[which][1])
}

func orElse(given *int32, otherwise int32) int32 { return *cmp.Or(given, &otherwise) }

// readSheet returns a sheet even with an error.
func (c *catalog) readSheet(given *messages.RazorSheet) (*sheet, error) {
	s := sheetReader{RazorSheet: cmp.Or(given, &messages.RazorSheet{}), sheet: &sheet{
		name: given.GetName(), charges: given.GetCharges(), skills: given.GetSkills(), conditionImmunities: given.GetConditionImmunities(),
		flies: given.GetFlies(), cybernetic: given.GetCybernetic(),
	}}
	for _, read := range []func(*catalog) error{s.readBody, s.readTalents, s.readDefenses, s.readSpells, s.readEquipment, s.readHands} {
		if err := read(c); err != nil {
			return s.sheet, err
		}
	}
	return s.sheet, nil
}

func (s sheetReader) readBody(*catalog) (err error) {
	given := cmp.Or(s.GetAbilities(), &messages.RazorAbilities{})
	for i, score := range [...]*int32{given.Str, given.Agi, given.End, given.Cog, given.Int, given.Cha} {
		s.scores[i] = orElse(score, 10)
		err = cmp.Or(err, refusal.Range("abilities."+abilities.words[i], s.scores[i], 1, 30))
	}
	level := orElse(s.Level, 1)
	s.hpDie, s.speed = orElse(s.HpDie, 8), orElse(s.Speed, 12)
	s.hpMax = orElse(s.HpMax, level*max(1, s.hpDie+s.modifier(endurance)))
	s.full = [...]int32{roundAP, s.GetArmorThp(), s.GetArc(), s.GetSubclassPoints(), level, maxRadiation}
	var sizeErr error
	s.size, sizeErr = sizes.read("size", s.GetSize(), medium)
	return cmp.Or(err, sizeErr, refusal.Name("name", s.GetName()), refusal.Range("level", level, 1, maxLevel), refusal.Range("hp_die", s.hpDie, 1, maxSides),
		refusal.Range("hp_max", s.hpMax, 1, maxHP), refusal.Range("speed", s.speed, 0, maxSpeed), refusal.Range("armor_thp", s.GetArmorThp(), 0, maxHP),
		refusal.Range("arc", s.GetArc(), 0, maxCount), refusal.Range("subclass_points", s.GetSubclassPoints(), 0, maxCount))
}

func (s sheetReader) readTalents(*catalog) (err error) {
	s.weavingAbility, err = abilities.read("weaving_ability", s.GetWeavingAbility(), intuition)
	for _, id := range slices.Sorted(maps.Keys(s.GetSkills())) {
		err = cmp.Or(err, refusal.ID("skills", id), refusal.Range("skills."+id, s.GetSkills()[id], -maxBonus, maxBonus))
	}
	for _, id := range slices.Sorted(maps.Keys(s.GetCharges())) {
		err = cmp.Or(err, refusal.ID("charges", id), refusal.Range("charges."+id, s.GetCharges()[id], 1, maxCount))
		if err == nil && (slices.Contains(resources.words, id) || slices.Contains(settable, id)) {
			err = refusal.New(messages.CodeDuplicateID, "charges", "%q is the id of something else", id)
		}
	}
	return cmp.Or(err, refusal.Count("skills", len(s.GetSkills()), maxListed, "skills"), refusal.Count("charges", len(s.GetCharges()), maxListed, "kinds"))
}

func (s sheetReader) readDefenses(c *catalog) error {
	var errs [4]error
	s.resists, errs[0] = damageTypes.readSet("resistances", s.GetResistances())
	s.vulnerable, errs[1] = damageTypes.readSet("vulnerabilities", s.GetVulnerabilities())
	s.immune, errs[2] = damageTypes.readSet("immunities", s.GetImmunities())
	s.armorResistance, errs[3] = damageTypes.readSet("armor_resistances", s.GetArmorResistances())
	for i, id := range s.GetConditionImmunities() {
		if _, err := library.LookUp(c.conditions, messages.CodeUnknownContent, "condition", id); err != nil {
			return refusal.Under(refusal.Index("condition_immunities", i), err)
		}
	}
	return cmp.Or(errs[:]...)
}

func (s sheetReader) readSpells(c *catalog) error {
	add := func(field string, i int, spell *arms, err error) error {
		if err == nil && slices.Contains(s.spellIDs, spell.id) {
			err = refusal.New(messages.CodeDuplicateID, "", "%s is listed twice", refusal.Quote(spell.id))
		}
		if err = cmp.Or(err, refusal.Count("", len(s.spells)+1, maxListed, "spells, with all before it")); err == nil {
			s.spells, s.spellIDs = append(s.spells, spell), append(s.spellIDs, spell.id)
		}
		return refusal.Under(refusal.Index(field, i), err)
	}
	for i, id := range s.GetSpells() {
		spell, err := library.LookUp(c.spells, messages.CodeUnknownContent, "spell", id)
		if err = add("spells", i, spell, err); err != nil {
			return err
		}
	}
	for i, given := range s.GetOwnSpells() {
		spell, err := c.readSpell(given.GetId(), given)
		if err = add("own_spells", i, spell, err); err != nil {
			return err
		}
	}
	return nil
}

// sharedItems are by a list of equipment. Even a small map is as large as the rest of a sheet.
var sharedItems reuse.Cache[string, map[string]int32]

func (s sheetReader) readEquipment(c *catalog) error {
	if err := cmp.Or(refusal.Count("equipment", len(s.GetEquipment()), maxListed, "items"), refusal.Count("own_weapons", len(s.GetOwnWeapons()), maxListed, "weapons")); err != nil {
		return err
	}
	s.items = map[string]int32{}
	for i, given := range s.GetOwnWeapons() {
		weapon, err := c.readWeapon(given.GetId(), given)
		if err == nil && (s.item(c, weapon.id) != nil || weapon.id == physicalStrike.id) {
			err = refusal.New(messages.CodeDuplicateID, "id", "%s is built in, or listed twice", refusal.Quote(weapon.id))
		}
		if err != nil {
			return refusal.Under(refusal.Index("own_weapons", i), err)
		}
		if s.ownWeapons = append(s.ownWeapons, weapon); !weapon.has(natural) {
			s.items[weapon.id] = 1
		}
	}
	for i, id := range s.GetEquipment() {
		if _, err := s.findItem(c, refusal.Index("equipment", i), id); err != nil {
			return err
		}
		s.items[id]++
	}
	if s.ownWeapons == nil {
		s.items = sharedItems.Of(strings.Join(s.GetEquipment(), "\n"), func() map[string]int32 { return s.items })
	}
	return nil
}

// item is a weapon or a drink that the creature could use, or nil.
func (s *sheet) item(c *catalog, id string) *arms {
	if i := slices.IndexFunc(s.ownWeapons, func(a *arms) bool { return a.id == id }); i >= 0 {
		return s.ownWeapons[i]
	}
	return cmp.Or(c.weapons[id], c.drinks[id])
}

// findItem is item for something that can be carried, or else a refusal.
func (s *sheet) findItem(c *catalog, field, id string) (*arms, error) {
	if it := s.item(c, id); it != nil && !it.has(natural) {
		return it, nil
	}
	if id == "" {
		return nil, refusal.Missing(field)
	}
	known := slices.Concat(slices.Sorted(maps.Keys(c.weapons)), slices.Sorted(maps.Keys(c.drinks)), slices.Sorted(maps.Keys(s.items)))
	return nil, refusal.Unknown(messages.CodeUnknownWeapon, field, "weapon or item", id, known)
}

func (s sheetReader) readHands(c *catalog) error {
	for i, id := range s.GetHeld() {
		field := refusal.Index("held", i)
		it, err := s.findItem(c, field, id)
		if err == nil {
			err = refusal.Under(field, s.checkDraw(c, s.held, s.items, it))
		}
		if err != nil {
			return err
		}
		s.held = append(s.held, id)
	}
	if s.held != nil {
		return nil
	}
	var carried []string
	for _, weapon := range s.ownWeapons {
		carried = append(carried, weapon.id)
	}
	for _, id := range append(carried, s.GetEquipment()...) {
		it := s.item(c, id)
		if s.checkDraw(c, s.held, s.items, it) == nil && (s.held == nil || it.has(light) && s.item(c, s.held[0]).has(light)) {
			s.held = append(s.held, id)
		}
	}
	return nil
}
