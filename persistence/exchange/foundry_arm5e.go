package exchange

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/sagablock"
)

var arm5eEffects = effectRules{
	counted: regexp.MustCompile(`^(?:characteristics\.\w+\.(?:value|upgrade)|vitals\.siz\.value|con\.score|bonuses\.traits\.soak|` +
		`(?:bonuses\.skills|arts\.forms)\.[^.]+\.(?:bonus|upgrade|xpcoeff|xpmod))$`),
	workedOut: "bonuses",
}

// readArM5e reads an actor of Ars Magica into a saga sheet. Its stored Soak and Encumbrance are stale, so both are worked out.
func readArM5e(a actor, r *rules.Set, record *importplan.Record) {
	s := a.system
	sheet := sagablock.NewSheet(r.Saga, record)
	for _, c := range saga.Characteristics() {
		sheet.Scores[c] = arm5eCharacteristic(s, c.Label())
	}
	if a.kind == "beast" && !s.isTrue("intelligent") {
		sheet.Scores[saga.Int] = cmp.Or(arm5eCharacteristic(s, "cun"), sheet.Scores[saga.Int])
	}
	sheet.Size = s.number("vitals.siz")
	sheet.Confidence = s.number("con.score")
	sheet.ConfidencePoints = s.number("con.points")
	sheet.Magus = strings.HasPrefix(s.text("charType"), "magus")
	if s.text("charType") == "grog" {
		record.Kind = roster.NPC
	}
	readArM5eAbilities(a, r.Saga, sheet)
	// Older versions kept Personality Traits among the figures.
	for _, trait := range s.at("personalities").all() {
		sheet.AddTrait(trait.text("name"), trait.number("score"))
	}
	for _, it := range a.items {
		switch it.kind {
		case "personalitytrait":
			sheet.AddTrait(it.name, scoreFor(it.system.number("xp"), abilityCost))
		case "virtue", "flaw", "quality", "inferiority":
			sheet.AddVirtue(it.name)
		case "power":
			sheet.Powers = append(sheet.Powers, saga.Power{Name: it.name, Init: it.system.number("init")})
		}
	}
	readArM5eArmour(a, r.Saga, sheet)
	readArM5eWeapons(a, sheet, record)
	record.Add(importplan.Notes, s.prose("biography"))
	addRemark(record, "Might", s.unlessZero("might"))
	a.noteItems(record, "Spells", "spell")
	a.noteItems(record, "Equipment", "item")
	if slices.ContainsFunc(a.itemsOf("wound"), func(it actor) bool { return it.system.text("gravity") != "healed" }) {
		record.Warn("its wounds are not imported")
	}
}

func arm5eCharacteristic(s *tree, name string) int {
	c := s.at("characteristics." + name)
	if c.text("upgrade") != "" {
		return max(s.number("characteristics."+name), c.number("upgrade"))
	}
	return s.number("characteristics." + name)
}

// The experience for the first point of an Ability and of an Art.
const (
	abilityCost = 5
	artCost     = 1
)

func readArM5eAbilities(a actor, r *rules.Saga, sheet *sagablock.Sheet) {
	for _, it := range a.itemsOf("ability") {
		s := it.system
		key := strings.TrimSuffix(s.text("key")+"_"+s.text("option"), "_")
		effects := a.system.at("bonuses.skills").branch(key)
		cost := abilityCost
		if s.isTrue("accelerated") {
			cost = artCost
		}
		// Older versions kept the score, and not the experience.
		score := cmp.Or(scoreFor(withAffinity(s.number("xp"), effects), cost), s.number("score"))
		bonus := effects.number("bonus")
		ability := saga.Ability{
			Name: arm5eAbilityName(it, r), Score: max(score, effects.number("upgrade")-bonus), Specialty: s.text("speciality"),
		}
		sheet.AddAbility(ability, bonus)
	}
	for _, form := range r.Forms {
		art := a.system.at("arts.forms").branch(form[:min(len(form), 2)])
		score := scoreFor(withAffinity(art.number("xp"), art), artCost) + art.number("bonus")
		if sheet.Magus && score > 0 {
			sheet.AddAbility(saga.Ability{Name: form, Score: score}, 0)
		}
	}
}

// withAffinity is some experience with what Virtues add to it and multiply it by.
func withAffinity(xp int, effects *tree) int {
	const mostTimes = 10
	times, _ := readFigure(effects.text("xpCoeff"))
	return int(math.Round(float64(xp+effects.number("xpMod")) * cmp.Or(min(max(times, 0), mostTimes), 1)))
}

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

// arm5eAbilityName knows an Ability by a key such as "singleWeapon", in any language. Awareness is also the key of any that has none.
func arm5eAbilityName(ability actor, r *rules.Saga) string {
	key := ability.system.text("key")
	for _, name := range r.Abilities {
		if strings.EqualFold(strings.ReplaceAll(name, " ", ""), key) && key != "awareness" {
			return name
		}
	}
	return strings.Trim(ability.name, "* ")
}
