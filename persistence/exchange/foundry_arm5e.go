package exchange

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/sagablock"
)

// readArM5e reads an actor of Ars Magica into a saga sheet. Its stored Soak and Encumbrance are stale, so both are worked out.
func readArM5e(a actor, r *rules.Set, record *importplan.Record) {
	s := a.system
	sheet := sagablock.NewSheet(r.Saga, record)
	for _, c := range saga.Characteristics() {
		sheet.Scores[c] = s.number("characteristics." + c.Label())
	}
	sheet.Scores[saga.Int] = cmp.Or(sheet.Scores[saga.Int], s.number("characteristics.cun"))
	sheet.Size = s.number("vitals.siz")
	sheet.Confidence = s.number("con.score")
	sheet.ConfidencePoints = s.number("con.points")
	sheet.Magus = strings.HasPrefix(s.text("charType"), "magus")
	if s.text("charType") == "grog" {
		record.Kind = roster.NPC
	}
	for _, it := range a.items {
		switch it.kind {
		case "ability":
			score := scoreFor(it.system.number("xp"), abilityCost)
			sheet.AddAbility(saga.Ability{Name: it.name, Score: score, Specialty: it.system.text("speciality")})
		case "personalityTrait":
			sheet.AddTrait(it.name, scoreFor(it.system.number("xp"), abilityCost))
		case "virtue", "flaw", "quality", "inferiority":
			sheet.AddVirtue(it.name)
		case "power":
			sheet.Powers = append(sheet.Powers, saga.Power{Name: it.name, Init: it.system.number("init")})
		}
	}
	if sheet.Magus {
		for _, form := range r.Saga.Forms {
			if xp := s.number("arts.forms." + form[:min(len(form), 2)] + ".xp"); xp > 0 {
				sheet.AddAbility(saga.Ability{Name: form, Score: scoreFor(xp, 1)})
			}
		}
	}
	readArM5eGear(a, sheet)
	record.Add(importplan.Notes, s.prose("biography"))
	a.noteItems(record, "Spells", "spell")
	a.noteItems(record, "Equipment", "item")
	if len(a.itemsOf("quality", "inferiority")) > 0 {
		record.Warn("its Qualities are listed, but what they add to its scores is not counted")
	}
}

// abilityCost is the experience for the first point of an Ability. That of an Art is 1.
const abilityCost = 5

// scoreFor is the score that some experience buys. A Personality Trait may have less than none.
func scoreFor(xp, cost int) (score int) {
	if xp < 0 {
		return -scoreFor(-xp, cost)
	}
	for cost*(score+1)*(score+2)/2 <= xp {
		score++
	}
	return score
}

// readArM5eGear takes from the rules what they know by name. Anything else keeps the actor's own figures.
func readArM5eGear(a actor, sheet *sagablock.Sheet) {
	isWorn := func(it actor) bool { return it.system.text("equipped") == "true" }
	protection := 0
	for _, it := range a.itemsOf("armor") {
		if !isWorn(it) {
			continue
		}
		protection += it.system.number("prot")
		if !sheet.Carry(it.name) {
			sheet.Gear = append(sheet.Gear, saga.Item{Name: it.name, Load: it.system.number("load")})
		}
	}
	weapons := a.itemsOf("weapon")
	anyInHand := slices.ContainsFunc(weapons, isWorn)
	strange := map[int]actor{}
	for _, it := range weapons {
		place := len(sheet.Gear)
		if !sheet.Carry(it.name) {
			sheet.Gear = append(sheet.Gear, saga.Item{Name: it.name, Load: it.system.number("load")})
			strange[place] = it
		}
		if len(sheet.Gear) > place {
			sheet.Gear[place].Stowed = anyInHand && !isWorn(it) && it.system.number("load") > 0
		}
	}
	body := sheet.Body()
	sheet.SetSoak(body.Soak("").Total() - body.Armour.Rate(body.Rules).Protection + protection)
	for place, it := range strange {
		s := it.system
		skill := body.AbilityScore(abilityByKey(s.text("ability.key"), body.Rules), it.name).Total()
		sheet.Gear[place].Typed = &saga.TypedScores{
			Init:    sheet.Scores[saga.Qik] + s.number("init") - body.Encumbrance().Total(),
			Attack:  sheet.Scores[saga.Dex] + skill + s.number("atk"),
			Defense: sheet.Scores[saga.Qik] + skill + s.number("dfn"),
			Damage:  sheet.Scores[saga.Str] + s.number("dam"),
		}
	}
}

// abilityByKey names the Ability with a key such as "singleWeapon".
func abilityByKey(key string, r *rules.Saga) string {
	for _, name := range r.Abilities {
		if strings.EqualFold(strings.ReplaceAll(name, " ", ""), key) {
			return name
		}
	}
	return saga.Brawl
}
