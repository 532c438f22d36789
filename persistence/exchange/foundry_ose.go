package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/importplan"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
)

var oseEffects = effectRules{counted: regexp.MustCompile(`^(?:scores\.\w+\.value|ac\.mod|thac0\.value|saves\.\w+\.value)$`)}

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

func isOnlyMissile(it actor) bool { return it.system.isTrue("missile") && !it.system.isTrue("melee") }

func readOSEMonster(a actor, record *importplan.Record) {
	s := a.system
	// The system rolls its Hit Dice for the hit points, so a figure that is no roll is the hit points themselves.
	hitDice := strings.TrimSuffix(s.text("hp.hd"), "d1")
	if hitDice != "" && hitDice == s.text("hp.max") {
		hitDice += " hp"
	}
	record.Add(importplan.HitDice, partOfADie.ReplaceAllString(hitDice, "1/$1"))
	// The Basic game's two armour classes always add up to this.
	const bothACs = 19
	if ascending := s.number("aac"); s.text("ac") == "" && ascending > 0 {
		record.Add(importplan.AC, strconv.Itoa(bothACs-ascending))
	}
	record.Add(importplan.AC, s.text("ac"))
	addRemark(record, "Treasure", s.prose("details.treasure.type", "details.treasure.table"))
	addLabelled(record, "Move", s.unlessZero("movement.base"))
	addLabelled(record, "Morale", s.unlessZero("details.morale"))
	addRemark(record, "Number appearing", s.unlessZero("details.appearing.d", "details.appearing.w"))
	// The attacks of one colour are one routine, and one with no colour stands alone.
	var routine, others []string
	colour := ""
	for _, weapon := range putLast(a.itemsOf("weapon"), isOnlyMissile) {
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

func readOSECharacter(a actor, r *rules.Set, record *importplan.Record) {
	const unarmoured = 9
	s := a.system
	addScores(record, s.at("scores"))
	record.Add(importplan.Class, s.text("details.class"))
	record.Add(importplan.Level, s.text("details.level"))
	var owned belongings
	worn := unarmoured
	shield := 0
	for _, it := range putLast(a.itemsOf("weapon", "armor", "item", "container"), isOnlyMissile) {
		quantity := it.system.number("quantity")
		if coin := coinCalled(it.name); coin != "" {
			owned.addCoins(coin, quantity)
			continue
		}
		equipped := it.system.isTrue("equipped")
		alias := ""
		switch {
		case it.kind == "weapon":
			alias = phrase.WeaponIn(r, it.name)
		case it.kind != "armor":
		case it.system.text("type") == "shield":
			alias = string(roster.ShieldItem)
			if equipped {
				shield = max(shield, it.system.number("ac"))
			}
		default:
			alias = enchantment.ReplaceAllString(it.name, "") + " armour"
			if equipped {
				worn = min(worn, it.system.number("ac"))
			}
		}
		owned.add(knownItem(r, it.name, 0, alias), quantity, equipped)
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
