package exchange

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/rules"
)

var enchantment = regexp.MustCompile(`,? ?[+-]\d+`)

// readItems takes classes, gear, the weapon in hand and armour class from an actor's items.
func (a actor) readItems(r *rules.Set, record *importplan.Record) {
	var classes, former, gear []string
	others := map[string][]string{}
	for _, it := range a.Items {
		switch it.Type {
		case "class":
			class := fmt.Sprintf("%s %d", it.Name, max(it.System.Advancement, 1))
			if it.System.Active == "false" {
				former = append(former, class)
			} else {
				classes = append(classes, class)
			}
			if record.Text(importplan.XP) == "" {
				record.Add(importplan.XP, it.System.XP.text())
			}
		case "race", "background", "spell", "skill", "proficiency", "ability", "power":
			others[it.Type] = append(others[it.Type], it.Name)
		default:
			name := strings.ReplaceAll(it.Name, ";", ",")
			if n, _ := strconv.Atoi(it.System.Quantity.text()); n > 1 {
				name += " x " + explain.Number(n)
			}
			gear = append(gear, name)
		}
	}
	record.Add(importplan.Class, strings.Join(append(classes, former...), "/"))
	if gear != nil {
		record.Add(importplan.Gear, strings.Join(gear, ";")+";")
	}
	for _, kind := range []string{"race", "background", "proficiency", "skill", "ability", "spell", "power"} {
		addRemark(record, explain.Capital(kind), strings.Join(others[kind], ", "))
	}
	a.readWeapon(r, record)
	a.readArmour(r, record)
}

func (it item) equipped() bool { return it.System.Location.State == "equipped" }

// readWeapon wields the first equipped weapon that the rules know.
func (a actor) readWeapon(r *rules.Set, record *importplan.Record) {
	var unknown []string
	for _, it := range a.Items {
		if it.Type != "weapon" || !it.equipped() {
			continue
		}
		w, err := r.Weapons.Find(enchantment.ReplaceAllString(it.Name, ""))
		if err != nil {
			unknown = append(unknown, importplan.Quote(it.Name))
			continue
		}
		if plus, _ := strconv.Atoi(it.System.Attack.MagicBonus.text()); plus != 0 {
			w.Name += fmt.Sprintf(" %+d", plus)
		}
		record.Add(importplan.Weapon, w.Name)
		return
	}
	if unknown != nil {
		record.Warn("the rules have no weapon called %s, so it is only in the gear", explain.List(unknown, "or"))
	}
}

// readArmour works out armour class, which Foundry does not store, from the best suit and
// shield that are equipped, other protections and Dexterity. A monster's own is stored.
func (a actor) readArmour(r *rules.Set, record *importplan.Record) {
	figure := func(l looseValue, of string) int {
		n, err := strconv.ParseFloat(l.text(), 64)
		if err != nil && l != "" {
			record.Warn("%s in %s is not a number, and is left out of the AC", importplan.Quote(l.text()), importplan.Quote(of))
		}
		return int(min(max(n, -100), 100))
	}
	var suit string
	var shield, charms int
	worn := r.Characters.Unarmoured
	if own := a.System.Attributes.AC; a.Type == "npc" && own != "" {
		worn = figure(own, "AC")
	}
	for _, it := range a.Items {
		p := it.System.Protection
		if !it.equipped() || p.Type == "" {
			continue
		}
		ac := figure(p.AC, it.Name)
		plus := figure(p.Modifier, it.Name)
		switch p.Type {
		case "armor", "warding":
			if ac-plus < worn {
				worn = ac - plus
				suit = enchantment.ReplaceAllString(it.Name, "")
			}
		case "shield":
			shield = max(shield, ac+plus)
		default:
			charms += plus
		}
	}
	if known, err := r.Characters.Suit(strings.TrimSuffix(strings.ToLower(suit), " armor")); err == nil {
		record.Add(importplan.Armour, known.Name)
	}
	record.Add(importplan.Shield, strconv.FormatBool(shield > 0))
	ac := worn - shield - charms
	if dex := figure(a.System.Abilities["dex"].Value, "Dexterity"); dex > 0 {
		ac += r.Characters.DexterityAC.At(dex)
	}
	record.Add(importplan.AC, strconv.Itoa(ac))
}
