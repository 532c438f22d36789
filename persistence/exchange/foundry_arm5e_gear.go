package exchange

import (
	"slices"
	"strings"

	"muster/domain/importplan"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/sagablock"
)

func isWorn(it actor) bool { return it.system.isTrue("equipped") }

// carryArM5e gives a sheet what the rules know by its name, or by a key such as "s-sword-long". Anything else is only its Load.
func carryArM5e(sheet *sagablock.Sheet, it actor) (isKnown bool) {
	words := slices.DeleteFunc(strings.Split(it.system.text("indexKey"), "-"), func(word string) bool { return len(word) < 2 })
	last := max(len(words)-1, 0)
	if sheet.Carry(it.name) || sheet.Carry(strings.Join(slices.Concat(words[last:], words[:last]), " ")) {
		return true
	}
	sheet.Gear = append(sheet.Gear, saga.Item{Name: it.name, Load: it.system.number("load")})
	return false
}

// readArM5eArmour holds the sheet to the actor's Soak. A Virtue that has no effect in Foundry has the one that the rules give it.
func readArM5eArmour(a actor, r *rules.Saga, sheet *sagablock.Sheet) {
	soak := sheet.Scores[saga.Sta] + a.system.number("bonuses.traits.soak")
	if sheet.Magus {
		soak += a.system.number("familiar.cordFam.bronze")
	}
	for _, it := range a.items {
		i := slices.IndexFunc(r.Virtues, func(v rules.Virtue) bool { return strings.EqualFold(v.Name, it.name) && !v.Raging })
		switch {
		case it.kind == "armor" && isWorn(it):
			soak += it.system.number("prot")
			carryArM5e(sheet, it)
		case i >= 0 && len(it.effects) == 0:
			soak += r.Virtues[i].Soak
		}
	}
	sheet.SetSoak(soak)
}

// readArM5eWeapons puts the best of the weapons in hand first. One that the rules lack keeps the actor's own figures.
func readArM5eWeapons(a actor, sheet *sagablock.Sheet, record *importplan.Record) {
	weapons := slices.DeleteFunc(a.itemsOf("weapon"), func(it actor) bool { return sagablock.IsBareHanded(it.name) })
	worth := func(it actor) int { return it.system.number("atk") + it.system.number("dam") }
	slices.SortStableFunc(weapons, func(a, b actor) int { return worth(b) - worth(a) })
	weapons = putLast(weapons, func(it actor) bool { return !isWorn(it) })
	anyInHand := slices.ContainsFunc(weapons, isWorn)
	strange := map[int]actor{}
	for _, it := range weapons {
		place := len(sheet.Gear)
		if !carryArM5e(sheet, it) {
			strange[place] = it
			if it.system.number("range") > 0 || worth(it) == 0 {
				delete(strange, place)
				record.Warn("the saga has no missile or shield called %s, so it is only in the gear", importplan.Quote(it.name))
			}
		}
		if len(sheet.Gear) > place {
			sheet.Gear[place].Stowed = anyInHand && !isWorn(it) && it.system.number("load") > 0
		}
	}
	body := sheet.Body()
	for place, it := range strange {
		sheet.Gear[place].Typed = arm5eScores(a, it, body)
	}
}

func arm5eScores(a, weapon actor, body saga.Body) *saga.TypedScores {
	s := weapon.system
	ability := saga.Brawl
	// Older versions name a weapon's Ability by its id.
	for _, it := range a.itemsOf("ability") {
		if named := s.text("ability.key", "ability"); named != "" && (named == it.id || named == it.system.text("key")) {
			ability = arm5eAbilityName(it, body.Rules)
		}
	}
	skill := body.AbilityScore(ability, weapon.name).Total()
	if s.isTrue("weaponExpert") {
		skill = body.AbilityScore(ability).Total() + body.Rules.Dice.Specialty
	}
	return &saga.TypedScores{
		Init:    body.Scores[saga.Qik] + s.number("init") - body.Encumbrance().Total(),
		Attack:  body.Scores[saga.Dex] + skill + s.number("atk"),
		Defense: body.Scores[saga.Qik] + skill + s.number("dfn"),
		Damage:  body.Scores[saga.Str] + s.number("dam"),
	}
}
