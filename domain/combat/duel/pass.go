package duel

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// passBar says why a pass cannot be made with a blow, margin aside, or nothing if it can.
func (a *action) passBar(b *blow, known KnownPass, pass rules.Pass) string {
	f, foe := b.by, b.on
	if !slices.Contains(known.Swords, b.hand.Weapon.Name) {
		return "it was learned on the " + explain.List(known.Swords, "or")
	}
	if foe.Beast && !foe.armed() {
		return "passes work only on humanoids and creatures with weapons"
	}
	spends := slices.ContainsFunc(pass.Steps, func(s rules.EffectStep) bool { return s.Do == rules.DoSpendAttack })
	for _, need := range pass.Needs {
		switch {
		case need == "first-attack" && !b.first:
			return "it must be the round's first attack"
		case need == "second-weapon" && (!f.Main.Ready() || !f.Off.Ready()):
			return "it needs a weapon in each hand"
		case need == "foe-armed" && !foe.armed():
			return "the foe has no weapon in hand"
		case need == "foe-one-weapon" && foe.Main.Holds() == foe.Off.Holds():
			return "it works on a foe with one weapon"
		case need == "cloak" && !f.Cloak.Whole:
			return "it needs a cloak"
		case need == "object" && a.Setup.Bare:
			return "there is nothing within reach to seize"
		}
	}
	if spends && !slices.ContainsFunc(a.State.Queue, func(w Swing) bool { return w.Side == b.Side }) {
		return "it takes a second attack, and there is none left"
	}
	return ""
}

// openPasses lists the passes that a hit opens, best first, and tells of any that only its margin opens.
func (a *action) openPasses(b *blow) []rules.Pass {
	var open []rules.Pass
	if b.called != "" || b.thrown {
		return nil
	}
	for _, known := range b.by.Passes {
		pass, err := a.r.Fencing.Pass(known.Name)
		if err != nil || !b.hand.Weapon.OneHandedSword() || b.roll.Margin() < a.r.Fencing.Margin(pass.Tier, b.hand.Weapon.Name) {
			continue
		}
		if bar := a.passBar(b, known, pass); bar != "" {
			a.Tell("%s is not open: %s.", pass.Name, bar)
		} else {
			open = append(open, pass)
		}
	}
	slices.SortStableFunc(open, func(x, y rules.Pass) int { return cmp.Compare(y.Tier, x.Tier) })
	return open
}

// kills reports whether a pass is meant to be mortal.
func kills(p rules.Pass) bool {
	return slices.ContainsFunc(p.Steps, func(s rules.EffectStep) bool { return s.Do == rules.DoDoom || s.Do == rules.DoBleed })
}

// choosePass offers the open passes beside the plain hit, and returns the one taken, if any.
// Muster proposes the highest that does something, but keeps the mortal ones for duels to the death.
func (a *action) choosePass(b *blow, critical bool) (rules.Pass, bool) {
	open := a.openPasses(b)
	a.foreseeHit(b, open)
	plain := ask.Option{Value: "hit", Label: "A plain hit"}
	if critical {
		plain.Label = "A critical hit"
	}
	options := []ask.Option{plain}
	for _, p := range open {
		options = append(options, ask.Option{Value: p.Name, Label: p.Name, About: p.Effect})
	}
	if i := slices.IndexFunc(open, func(p rules.Pass) bool {
		idle := len(p.Steps) == 1 && p.Steps[0].Do == rules.DoNote
		return !idle && (!kills(p) || a.Setup.Terms == ToDeath)
	}); i >= 0 {
		options = slices.Concat(options[i+1:i+2], options[:i+1], options[i+2:])
	}
	chosen := a.choose(b.Side, "use a secret pass?", options...)
	if i := slices.IndexFunc(open, func(p rules.Pass) bool { return p.Name == chosen }); i >= 0 {
		return open[i], true
	}
	return rules.Pass{}, false
}

// land does what a hit does: a pass, a critical or plain damage.
func (a *action) land(b *blow) {
	f, foe, m := b.by, b.on, a.r.Melee
	critical := b.roll.Critical(m)
	pass, passing := a.choosePass(b, critical)
	rule, hands := pass.Damage, []d20.Hand{b.hand}
	a.title = fmt.Sprintf("%s hits %s", f.Name, foe.Name)
	switch {
	case passing:
		a.title = fmt.Sprintf("%s makes %s", f.Name, pass.Name)
		a.Tell("%s makes %s.", f.Name, pass.Name)
		if use := (Use{b.Side, pass.Name, b.hand.Weapon.Name}); !slices.Contains(a.State.Used, use) {
			a.State.Used = append(a.State.Used, use)
		}
		if rule.Optional && !a.prefers(b.Side, "do damage too?", "With its damage", "For no damage") {
			rule.Dice = rules.NoDamage
		}
		if rule.BothWeapons {
			hands = []d20.Hand{f.Main, f.Off}
		}
	case b.With == offHand && f.Shed(m, rules.OffHandMaximum):
		rule.Dice = rules.MaximumDamage
	case critical:
		rule.Dice, a.title = rules.DoubleDamage, fmt.Sprintf("%s lands a critical hit on %s", f.Name, foe.Name)
	}
	damage := a.scald(b, a.RollDamage(&f.Fighter, &foe.Fighter, rule, hands...))
	if damage.Total() > 0 {
		a.title += fmt.Sprintf(" for %d", damage.Total())
	}
	a.title += "."
	a.wound(b, damage, func(blood int) {
		if passing {
			a.Work(d20.Effect{By: &f.Fighter, On: &foe.Fighter, Steps: pass.Steps, Strength: pass.Tier}, a)
		}
		if b.called != "" {
			a.calledShot(b, damage.Total(), blood)
		}
		if critical && !passing {
			a.injure(b)
		}
	})
}

// finishPin is the sure blow that follows a pinned weapon.
func (a *action) finishPin(b *blow) {
	a.foresee(Stroke{Lands: true})
	b.on.Shed(a.r.Melee, rules.Pinned)
	b.by.Attacked(a.r.Melee)
	if a.harmless(b) {
		return
	}
	damage := a.scald(b, a.RollDamage(&b.by.Fighter, &b.on.Fighter, rules.Damage{Dice: rules.MaximumDamage}, b.hand))
	a.title = fmt.Sprintf("%s strikes past the pinned weapon for %d.", b.by.Name, damage.Total())
	a.wound(b, damage, func(int) {})
}

// Floored implements melee.Field.
func (a *action) Floored(f *d20.Fighter) {
	a.forfeit(a.sideOf(f), "is knocked down")
	a.tumble(a.sideOf(f))
}

// Pushed implements melee.Field.
func (a *action) Pushed(f *d20.Fighter) {
	a.forfeit(a.sideOf(f), "is forced to retreat")
	if a.Setup.Ground == Ledge || a.Setup.Ground == Narrow {
		a.teeter(a.sideOf(f))
	}
}

// Disarmed implements melee.Field.
func (a *action) Disarmed(f *d20.Fighter) {
	a.Fighter(a.sideOf(f)).Bested = true
	a.forfeit(a.sideOf(f), "is disarmed")
}

// Cowed implements melee.Field.
func (a *action) Cowed(fighter *d20.Fighter, fate d20.Fate, strength int) {
	s := a.sideOf(fighter)
	f := a.Fighter(s)
	if a.Setup.Cornered {
		fate = d20.Yielded
	}
	verb := map[d20.Fate]string{d20.Fled: "flee", d20.Yielded: "surrender"}[fate]
	if (f.Player || f.Stubborn) && a.prefers(s, "fear takes hold", "Fight on, afraid", explain.Capital(verb)) {
		a.Suffer(fighter, "afraid", strength, 0)
		return
	}
	f.Fate = fate
	a.Tell("%s %ss.", f.Name, verb)
}

// Hasten implements melee.Field.
func (a *action) Hasten(f *d20.Fighter, attacks int) {
	s, queue := a.sideOf(f), a.State.Queue
	if attacks > 0 {
		// A blow struck at the same moment as this one still lands first.
		at := 0
		if len(queue) > 0 && queue[0].Together {
			at = 1
		}
		a.State.Queue = slices.Insert(queue, at, slices.Repeat([]Swing{{Side: s, With: mainHand}}, attacks)...)
		return
	}
	i := slices.IndexFunc(queue, func(w Swing) bool { return w.Side == s && w.With == offHand })
	if i < 0 {
		i = slices.IndexFunc(queue, func(w Swing) bool { return w.Side == s })
	}
	if i < 0 {
		return
	}
	if i+1 < len(queue) {
		// The next blow has lost the one that it would have fallen with.
		queue[i+1].Together = false
	}
	a.State.Queue = slices.Delete(queue, i, i+1)
}

// retime gives the main hand the place in the queue of an off-hand attack that is being made early.
func (a *action) retime(s Side) {
	if i := slices.IndexFunc(a.State.Queue, func(w Swing) bool { return w.Side == s && w.With == offHand }); i >= 0 {
		a.State.Queue[i].With = mainHand
	}
}

// Waiting implements melee.Field.
func (a *action) Waiting(f *d20.Fighter) bool {
	s := a.sideOf(f)
	return a.Fighter(s).Acted == 0 && slices.ContainsFunc(a.State.Queue, func(w Swing) bool { return w.Side == s && !w.Together })
}

// DeathSave implements melee.Field. No source gives the level-based save, so this is Muster's default.
func (a *action) DeathSave(f, by *d20.Fighter) explain.Sum {
	if typed := a.Setup.Sides[a.sideOf(f)].DeathSave; typed != 0 {
		return explain.Of("as the GM set it", typed)
	}
	return explain.Of("against paralysis", f.Saves[d20.Paralysis]).Add("for the difference in levels (Muster's default)", by.Level-f.Level)
}
