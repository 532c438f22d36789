package duel

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// choosePass offers the passes that a hit opens beside the plain hit, and returns the one taken, or nil.
// Muster proposes the highest that does something, but keeps the lethal ones for duels to the death.
func (a *action) choosePass(b *blow, critical bool) *rules.Pass {
	open := a.openPasses(b)
	a.forecastHit(b, open)
	plain := ask.Option{Value: "hit", Label: "A plain hit"}
	if critical {
		plain.Label = "A critical hit"
	}
	proposed := slices.IndexFunc(open, func(p rules.Pass) bool {
		onlyForShow := len(p.Steps) == 1 && p.Steps[0].Do == rules.DoNote
		lethal := hasStep(p, rules.DoDoom) || hasStep(p, rules.DoBleed)
		return !onlyForShow && (!lethal || a.Setup.Terms == ToDeath)
	})
	options := []ask.Option{plain}
	for i, p := range open {
		option := ask.Option{Value: p.Name, Label: p.Name, About: p.Effect}
		if i == proposed {
			options = slices.Insert(options, 0, option)
		} else {
			options = append(options, option)
		}
	}
	chosen := a.choose(b.Side, "use a secret pass?", options...)
	if i := slices.IndexFunc(open, func(p rules.Pass) bool { return p.Name == chosen }); i >= 0 {
		return &open[i]
	}
	return nil
}

func hasStep(p rules.Pass, do rules.StepKind) bool {
	return slices.ContainsFunc(p.Steps, func(s rules.EffectStep) bool { return s.Do == do })
}

// openPasses lists the known passes that a hit opens, highest tier first. A pass needs a one-handed sword and a hit by
// its tier's margin. If something else shuts it, the log says what.
func (a *action) openPasses(b *blow) []rules.Pass {
	if b.called != "" || b.thrown || !b.hand.Weapon.OneHandedSword() {
		return nil
	}
	var open []rules.Pass
	for _, known := range b.attacker.Passes {
		pass, err := a.Rules.Fencing.Pass(known.Name)
		if err != nil || b.roll.Margin() < a.Rules.Fencing.Margin(pass.Tier, b.hand.Weapon.Name) {
			continue
		}
		if why := a.whyPassIsShut(b, known, pass); why != "" {
			a.Log("%s is not open: %s.", pass.Name, why)
		} else {
			open = append(open, pass)
		}
	}
	slices.SortStableFunc(open, func(x, y rules.Pass) int { return cmp.Compare(y.Tier, x.Tier) })
	return open
}

// whyPassIsShut says why a pass cannot be made with a blow, margin aside, or nothing if it can.
func (a *action) whyPassIsShut(b *blow, known KnownPass, pass rules.Pass) string {
	f, foe := b.attacker, b.defender
	if !slices.Contains(known.Swords, b.hand.Weapon.Name) {
		return "it was learned on the " + explain.List(known.Swords, "or")
	}
	if foe.Beast && !foe.Armed() {
		return "passes work only on humanoids and creatures with weapons"
	}
	for _, need := range pass.Needs {
		switch {
		case need == "first-attack" && !b.first:
			return "it must be the round's first attack"
		case need == "second-weapon" && (!f.Main.Ready() || !f.Off.Ready()):
			return "it needs a weapon in each hand"
		case need == "foe-armed" && !foe.Armed():
			return "the foe has no weapon in hand"
		case need == "foe-one-weapon" && foe.Main.Holds() == foe.Off.Holds():
			return "it works on a foe with one weapon"
		case need == "cloak" && !f.Cloak.Whole:
			return "it needs a cloak"
		case need == "object" && a.Setup.Bare:
			return "there is nothing within reach to seize"
		}
	}
	if b.Granted && hasStep(pass, rules.DoMoreAttacks) {
		return "an attack that a pass has granted can grant no more"
	}
	if hasStep(pass, rules.DoSpendAttack) && !a.hasAttackLeft(b.Side) {
		return "it takes a second attack, and there is none left"
	}
	return ""
}

// makePass does a pass's own damage, in place of the hit's, and then its steps. Onlookers see it, and may steal it.
func (a *action) makePass(b *blow, pass *rules.Pass) {
	f := b.attacker
	a.Log("%s makes %s.", f.Name, pass.Name)
	a.recordPassSeen(b, pass.Name)
	rule := pass.Damage
	if rule.Optional && !a.choosesFirst(b.Side, "do damage too?", "With its damage", "For no damage") {
		rule.Dice = rules.NoDamage
	}
	hands := []d20.Hand{b.hand}
	if rule.BothWeapons {
		hands = []d20.Hand{f.Main, f.Off}
	}
	damage := a.rollBlowDamage(b, b.event(d20.MadePass).About(pass.Name), rule, hands...)
	a.dealDamage(b, damage, func(int) { a.applyEffect(b, d20.Effect{Steps: pass.Steps, Fear: pass.Tier}) })
}

// KnownPass is a mastered pass, with the swords that it can be made with.
type KnownPass struct {
	Name   string   `json:"name,omitzero"`
	Swords []string `json:"swords,omitempty"`
}
