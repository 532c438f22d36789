package exchange

import (
	"cmp"
	"fmt"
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
)

// readARS reads an actor of the Advanced Roleplay System.
func readARS(a actor, r *rules.Set, record *importplan.Record) {
	s := a.system
	addScores(record, s.at("abilities"))
	if record.Text(importplan.Str) == "18" {
		record.Add(importplan.StrPercent, s.text("abilities.str.percent"))
	}
	addHitPoints(record, s.at("attributes.hp"))
	addSaves(record, s.at("saves"), "death", "petrification", "rod", "breath", "spell")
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
	addRemark(record, "Treasure", s.text("treasure"))
	for _, kind := range arsLore {
		a.noteItems(record, explain.Capital(kind), kind)
	}
	readARSPossessions(a, r, record)
	readARSArmourClass(a, r, record)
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
		classes = append(classes, fmt.Sprintf("%s %d", class.name, max(len(class.system.at("advancement").all()), 1)))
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

func readARSPossessions(a actor, r *rules.Set, record *importplan.Record) {
	var owned belongings
	var strangeWeapons []string
	for _, it := range a.items {
		s := it.system
		coin := strings.ToLower(s.text("cost.currency"))
		switch {
		case it.kind == "class", slices.Contains(arsLore, it.kind), slices.Contains(arsManoeuvres, strings.ToLower(it.name)):
		case it.kind == "currency" && slices.Contains(coinNames, coin):
			owned.addCoins(coin, s.number("quantity"))
		default:
			plus := cmp.Or(s.number("attack.magicBonus"), s.number("protection.modifier"))
			item := knownItem(r, it.name, s.text("alias"), plus)
			if item.Kind == roster.OtherItem && s.text("protection.type") == "shield" {
				item = knownItem(r, it.name, "shield", plus)
			}
			if item.Kind == roster.OtherItem && it.kind == "weapon" && isEquipped(it) {
				strangeWeapons = append(strangeWeapons, importplan.Quote(it.name))
			}
			owned.add(item, s.number("quantity"), isEquipped(it))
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
		record.Warn("the rules have no weapon called %s, so it is only in the gear", explain.List(strangeWeapons, "or"))
	}
}

// readARSArmourClass works out armour class, which Foundry does not store, from the actor's own or the best suit,
// the best shield, the best ring unless the suit is magic, other protections and Dexterity.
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
	var shield, ring, charms int
	isMagicSuit := false
	for _, it := range a.items {
		kind := it.system.text("protection.type")
		if !isEquipped(it) || kind == "" {
			continue
		}
		ac := figure(it, "protection.ac")
		plus := figure(it, "protection.modifier")
		switch kind {
		case "armor", "warding":
			worn = min(worn, ac-plus)
			isMagicSuit = isMagicSuit || kind == "armor" && plus > 0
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
	record.Add(importplan.Shield, strconv.FormatBool(shield > 0))
	ac := worn - shield - ring - charms
	if dex := figure(a, "abilities.dex"); dex > 0 {
		ac += r.Characters.DexterityAC.At(dex)
	}
	record.Add(importplan.AC, strconv.Itoa(ac))
}
