package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// readOSE reads an actor of Old-School Essentials.
func readOSE(a actor, r *rules.Set, record *importplan.Record) {
	s := a.system
	addHitPoints(record, s.at("hp"))
	record.Add(importplan.THAC0, s.unlessZero("thac0"))
	addSaves(record, s.at("saves"), "death", "paralysis", "wand", "breath", "spell")
	record.Add(importplan.XP, s.text("details.xp"))
	record.Add(importplan.Notes, s.prose("details.biography"))
	addRemark(record, "Alignment", s.text("details.alignment"))
	a.noteItems(record, "Ability", "ability")
	a.noteItems(record, "Spell", "spell")
	if a.kind == "monster" {
		readOSEMonster(a, record)
	} else {
		readOSECharacter(a, r, record)
	}
}

// partOfADie is how the system rolls a fraction of a Hit Die.
var partOfADie = regexp.MustCompile(`(?i)^1?d8 ?/ ?(\d)$`)

func readOSEMonster(a actor, record *importplan.Record) {
	s := a.system
	record.Add(importplan.HitDice, partOfADie.ReplaceAllString(s.text("hp.hd"), "1/$1"))
	record.Add(importplan.AC, s.text("ac"))
	addLabelled(record, "Move", s.unlessZero("movement.base"))
	addLabelled(record, "Morale", s.unlessZero("details.morale"))
	addRemark(record, "Number appearing", s.unlessZero("details.appearing.d", "details.appearing.w"))
	// The attacks of one colour are one routine, and one with no colour stands alone.
	var routine, others []string
	colour := ""
	for _, weapon := range a.itemsOf("weapon") {
		damage := weapon.system.unlessZero("damage")
		pattern := cmp.Or(weapon.system.text("pattern"), "white")
		if damage == "" || routine != nil && (pattern != colour || pattern == "transparent") {
			others = append(others, strings.TrimSpace(weapon.name+" "+damage))
			continue
		}
		colour = pattern
		routine = append(routine, repeatBlow(damage, weapon.system.number("counter.max"))...)
	}
	addRoutine(record, routine)
	addRemark(record, "Other attacks", strings.Join(others, ", "))
}

// oseCoin is the name of an item that is a heap of coins.
var oseCoin = regexp.MustCompile(`(?i)^(?:([pgesc])p|(platinum|gold|electrum|silver|copper)(?: pieces?| coins?)?)$`)

func readOSECharacter(a actor, r *rules.Set, record *importplan.Record) {
	const unarmoured = 9
	s := a.system
	addScores(record, s.at("scores"))
	record.Add(importplan.Class, s.text("details.class"))
	record.Add(importplan.Level, s.text("details.level"))
	var owned belongings
	worn := unarmoured
	shield := 0
	for _, it := range a.itemsOf("weapon", "armor", "item", "container") {
		quantity := it.system.number("quantity")
		if m := oseCoin.FindStringSubmatch(it.name); m != nil {
			owned.addCoins((m[1] + m[2])[:1]+"p", quantity)
			continue
		}
		equipped := it.system.text("equipped") == "true"
		alias := ""
		switch {
		case it.kind != "armor":
		case it.system.text("type") == "shield":
			alias = string(roster.ShieldItem)
			if equipped {
				shield = max(shield, it.system.number("ac"))
			}
		default:
			alias = it.name + " armour"
			if equipped {
				worn = min(worn, it.system.number("ac"))
			}
		}
		owned.add(knownItem(r, it.name, alias, 0), quantity, equipped)
	}
	owned.giveTo(r, record)
	record.Add(importplan.AC, strconv.Itoa(worn-shield-oseModifier(s.number("scores.dex"))-s.number("ac.mod")))
}

// oseModifier is what a score gives in the Basic game, from -3 to +3. A missing score gives nothing.
func oseModifier(score int) int {
	if score == 0 {
		return 0
	}
	steps, _ := slices.BinarySearch([]int{3, 5, 8, 12, 15, 17}, score)
	return steps - 3
}
