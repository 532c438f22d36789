package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

var (
	// arsLore are the kinds of item that are known and not owned.
	arsLore = []string{"race", "background", "proficiency", "skill", "ability", "spell", "power"}
	// arsManoeuvres are kept among the weapons, so that they can be rolled.
	arsManoeuvres = []string{"brawl", "grapple", "overbear"}

	inBrackets = regexp.MustCompile(` ?\([^)]*\)`)

	arsEffects = effectRules{
		counted: regexp.MustCompile(`^(?:abilities\.(?:str|dex|con|int|wis|cha)\.value|abilities\.str\.percent|attributes\.ac\.value|` +
			`mods\.ac\.(?:front\.)?(?:base|value)|mods\.saves\.(?:all|death|petrification|rod|breath|spell))$`),
		uncounted: regexp.MustCompile(`^(?:attributes\.(?:hp|thaco)|mods\.(?:attack|damage)\.(?:value|melee)|mods\.formula\.ac\.value)`),
		workedOut: "mods",
	}
)

// readARS reads an actor of the Advanced Roleplay System.
func readARS(a actor, r *rules.Set, record *importplan.Record) {
	s := a.system
	addScores(record, s.at("abilities"))
	if record.Text(importplan.Str) == "18" {
		record.Add(importplan.StrPercent, s.text("abilities.str.percent"))
	}
	addHitPoints(record, s.at("attributes.hp"))
	readARSSaves(s, record)
	record.Add(importplan.HitDice, s.text("hitdice"))
	record.Add(importplan.Damage, s.text("damage"))
	record.Add(importplan.Attacks, s.text("numberAttacks"))
	record.Add(importplan.Size, s.text("attributes.size"))
	record.Add(importplan.Notes, s.prose("details.biography"))
	readARSClasses(a, record)
	readARSTHAC0(a, record)
	addRemark(record, "Alignment", strings.ToUpper(s.text("details.alignment")))
	addRemark(record, "Special attacks", s.text("specialAttacks"))
	addRemark(record, "Special defences", s.text("specialDefenses"))
	addLabelled(record, "Morale", s.text("morale"))
	addLabelled(record, "Move", s.unlessZero("attributes.movement.text", "attributes.movement"))
	addRemark(record, "Number appearing", s.text("numberAppearing"))
	addRemark(record, "Treasure", s.text("treasure"))
	for _, kind := range arsLore {
		a.noteItems(record, explain.Capital(kind), kind)
	}
	readARSPossessions(a, r, record)
	readARSArmourClass(a, r, record)
}

// readARSSaves takes what active effects give off each saving throw.
func readARSSaves(s *tree, record *importplan.Record) {
	var figures []string
	for _, save := range []string{"death", "petrification", "rod", "breath", "spell"} {
		stored := s.number("saves." + save)
		if stored == 0 {
			return
		}
		figures = append(figures, strconv.Itoa(max(stored-s.number("mods.saves.all")-s.number("mods.saves."+save), 1)))
	}
	record.Add(importplan.Saves, strings.Join(figures, "/"))
}

// readARSClasses counts each class's levels from its advancement. A class that was left behind comes last.
func readARSClasses(a actor, record *importplan.Record) {
	var present, former []actor
	for _, class := range a.itemsOf("class") {
		if class.system.text("active") == "false" {
			former = append(former, class)
		} else {
			present = append(present, class)
		}
	}
	var classes, xp []string
	for _, class := range append(present, former...) {
		level := max(len(class.system.at("advancement").all()), 1)
		classes = append(classes, fmt.Sprintf("%s %d", inBrackets.ReplaceAllString(class.name, ""), level))
		xp = append(xp, class.system.text("xp"))
	}
	record.Add(importplan.Class, strings.Join(classes, "/"))
	addClassXP(record, xp, a.system.text("details.xp", "xp"))
}

// readARSTHAC0 distrusts the stored figure, which a world that uses the attack matrix never updates.
// A monster's follows its Hit Dice, and a character's their level if the figure is still that of a new sheet.
func readARSTHAC0(a actor, record *importplan.Record) {
	const untouched = "20"
	switch stored := a.system.unlessZero("attributes.thaco"); {
	case stored == untouched:
	case record.Text(importplan.HitDice) != "" && record.Text(importplan.Class) == "":
		addRemark(record, "THAC0 in Foundry", stored)
	default:
		record.Add(importplan.THAC0, stored)
	}
}

func isEquipped(it actor) bool { return it.system.text("location.state") == "equipped" }

// arsItem finds what an item is by its name, its alias or the protection that it gives.
func arsItem(r *rules.Set, it actor) roster.Item {
	s := it.system
	aliases := []string{s.text("alias")}
	switch s.text("protection.type") {
	case "shield":
		aliases = append(aliases, "shield")
	case "armor":
		aliases = append(aliases, enchantment.ReplaceAllString(it.name, "")+" armour")
	}
	return knownItem(r, it.name, cmp.Or(s.number("attack.magicBonus"), s.number("protection.modifier")), aliases...)
}

func readARSPossessions(a actor, r *rules.Set, record *importplan.Record) {
	var owned belongings
	var strangeWeapons []actor
	// Foundry lets many weapons be equipped, and the one in hand is the first for melee.
	isMissile := func(it actor) bool {
		return slices.Contains([]string{"ranged", "thrown"}, it.system.text("attack.type"))
	}
	for _, it := range putLast(a.items, isMissile) {
		s := it.system
		coin := strings.ToLower(s.text("cost.currency"))
		switch {
		case it.kind == "class", slices.Contains(arsLore, it.kind), slices.Contains(arsManoeuvres, strings.ToLower(it.name)):
		case it.kind == "currency" && slices.Contains(coinNames, coin) && s.number("cost") <= 1:
			owned.addCoins(coin, s.number("quantity"))
		default:
			item := arsItem(r, it)
			if item.Kind == roster.OtherItem && it.kind == "weapon" && isEquipped(it) {
				strangeWeapons = append(strangeWeapons, it)
			}
			// A monster's claws are among its weapons, and weigh nothing.
			isNatural := item.Kind == roster.OtherItem && it.kind == "weapon" && s.unlessZero("weight") == "" &&
				record.Text(importplan.Class) == ""
			if !isNatural {
				owned.add(item, s.number("quantity"), isEquipped(it))
			}
		}
	}
	// The actor's own purse is stale wherever coins are items.
	if owned.coins == nil {
		for _, coin := range a.system.at("currency").all() {
			owned.addCoins(coin.key, a.system.at("currency").number(coin.key))
		}
	}
	owned.giveTo(r, record)
	isArmed := slices.ContainsFunc(owned.inUse, func(item roster.Item) bool { return item.Kind == roster.WeaponItem })
	if strangeWeapons != nil && !isArmed && record.Text(importplan.Damage) == "" {
		readARSStrangeWeapons(strangeWeapons, record)
	}
}

// readARSStrangeWeapons takes weapons that the rules lack for a monster's own attacks. Anyone else is left unarmed.
func readARSStrangeWeapons(weapons []actor, record *importplan.Record) {
	var names, routine []string
	for _, it := range weapons {
		names = append(names, importplan.Quote(it.name))
		perRound, _, _ := strings.Cut(it.system.text("attack.perRound"), "/1")
		times, _ := strconv.Atoi(perRound) // Any other rate is once.
		if damage := it.system.unlessZero("damage.normal"); damage != "" {
			routine = append(routine, repeatBlow(damage, times)...)
		}
	}
	if routine != nil && record.Text(importplan.Class) == "" {
		addRoutine(record, routine)
	} else {
		record.Warn("the rules have no weapon called %s, so it is only in the gear", explain.List(names, "or"))
	}
}

// readARSArmourClass works out armour class, which Foundry does not store, from the actor's own or the best suit, the best shield,
// ring and cloak, other protections, active effects and Dexterity. No ring counts with magic armour, and a cloak only with plain leather.
func readARSArmourClass(a actor, r *rules.Set, record *importplan.Record) {
	figure := func(of actor, path string) int {
		text := of.system.text(path)
		if _, err := strconv.ParseFloat(text, 64); err != nil && text != "" {
			record.Warn("%s in %s is not a number, and is left out of the AC", importplan.Quote(text), importplan.Quote(of.name))
		}
		return of.system.number(path)
	}
	worn := r.Characters.Unarmoured
	if a.system.text("attributes.ac") != "" {
		worn = figure(a, "attributes.ac")
	}
	var shield, ring, cloak, charms int
	var isMagicSuit, isHeavySuit bool
	for _, it := range a.items {
		kind := it.system.text("protection.type")
		if !isEquipped(it) || kind == "" {
			continue
		}
		ac := figure(it, "protection.ac")
		plus := figure(it, "protection.modifier")
		switch kind {
		case "armor":
			worn = min(worn, ac-plus)
			isMagicSuit = isMagicSuit || plus > 0 || it.system.isTrue("attributes.magic")
			isHeavySuit = isHeavySuit || !strings.Contains(strings.ToLower(it.name), "leather")
		case "warding":
			worn = min(worn, ac-plus)
		case "cloak":
			cloak = max(cloak, plus)
		case "shield":
			shield = max(shield, ac+plus)
		case "ring":
			ring = max(ring, plus)
		default:
			charms += plus
		}
	}
	if isMagicSuit {
		ring = 0
	}
	if isMagicSuit || isHeavySuit || shield > 0 {
		cloak = 0
	}
	for _, mods := range []*tree{a.system.at("mods.ac"), a.system.at("mods.ac.front")} {
		if mods.text("base") != "" {
			worn = min(worn, mods.number("base"))
		}
		charms += mods.number("value")
	}
	record.Add(importplan.Shield, strconv.FormatBool(shield > 0))
	ac := worn - shield - ring - cloak - charms
	if dex := figure(a, "abilities.dex"); dex > 0 {
		ac += r.Characters.DexterityAC.At(dex)
	}
	record.Add(importplan.AC, strconv.Itoa(ac))
}
