package d20

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// KnownPass is a mastered pass, with the swords that it can be made with.
type KnownPass struct {
	Name   string   `json:"name,omitzero"`
	Swords []string `json:"swords,omitempty"`
}

// NoPass is a Blow's Pass for taking a plain hit, whatever the roll opens.
const NoPass = "none"

// PassUse is a secret pass that was made in front of whoever was watching, and so may be stolen.
//
// The fight only records it. Package desk lists the onlookers, and package school rolls an attempt to steal it.
type PassUse struct {
	By     entity.ID `json:"user,omitzero"`
	Pass   string    `json:"pass,omitzero"`
	Weapon string    `json:"weapon,omitzero"`
}

// choosePass offers the passes that a hit opens beside the plain hit, and returns the one taken, or nil.
func (a *Action) choosePass(b *Blow, critical bool) *rules.Pass {
	open := a.appendOpenPasses(make([]*rules.Pass, 0, usualPasses), b)
	if a.foreseeHit(b, open) || len(open) == 0 {
		return nil
	}
	chosen := b.Pass
	if chosen == "" {
		chosen = a.askWhichPass(b.By, open, critical)
	}
	if i := slices.IndexFunc(open, func(p *rules.Pass) bool { return p.Name == chosen }); i >= 0 {
		return open[i]
	}
	return nil
}

// askWhichPass proposes the highest of the open passes that Muster would make, or else the plain hit.
func (a *Action) askWhichPass(f *Fighter, open []*rules.Pass, critical bool) string {
	plain := ask.Option{Value: "hit", Label: "A plain hit"}
	if critical {
		plain.Label = "A critical hit"
	}
	proposed := slices.IndexFunc(open, func(p *rules.Pass) bool { return a.wouldMake(f, p) })
	if !a.Told() && proposed >= 0 {
		return open[proposed].Name
	}
	options := append(make([]ask.Option, 0, 1+len(open)), plain)
	for i, p := range open {
		option := ask.Option{Value: p.Name, Label: p.Name, About: p.Effect}
		if i == proposed {
			options = slices.Insert(options, 0, option)
		} else {
			options = append(options, option)
		}
	}
	q := ask.Question{Who: f.Name, What: "use a secret pass?", Options: options, Proposal: options[0].Value}
	if f.AsksFirst && !a.arena.PlayingOut() {
		return a.Ask(q)[0].Choice
	}
	return a.Decide(f, q).Choice
}

// wouldMake reports whether Muster would make a pass, or propose it. It maims or kills only in a fight to the death.
// In public it proposes none to a person, and its own fighters wait until their lives are at stake.
func (a *Action) wouldMake(f *Fighter, p *rules.Pass) bool {
	onlyForShow := len(p.Steps) == 1 && p.Steps[0].Do == rules.DoNote
	switch {
	case onlyForShow, a.maims(p) && !a.scene.ToTheDeath():
		return false
	case !a.scene.Public:
		return true
	}
	return !a.scene.HoldsPassesBack(f) && !f.AsksFirst && a.arena.MusterChoosesFor(f)
}

// HoldsPassesBack reports whether a fighter whom Muster plays is in public, and not yet pressed hard enough to show a pass.
func (s *Scene) HoldsPassesBack(f *Fighter) bool {
	return s.Public && !s.ToTheDeath() && 2*f.HP > f.MaxHP
}

// maims reports whether a pass can kill, or leave a wound that no rest heals.
func (a *Action) maims(p *rules.Pass) bool {
	return isDeadly(p) || slices.ContainsFunc(p.Steps, func(s rules.EffectStep) bool {
		return s.Do == rules.DoCondition && !s.Self && a.Core.ConditionHas(s.Condition, rules.Permanent)
	})
}

func isDeadly(p *rules.Pass) bool {
	return hasStep(p, rules.DoDoom) || hasStep(p, rules.DoBleed) || hasStep(p, rules.DoKill)
}

func hasStep(p *rules.Pass, do rules.StepKind) bool {
	return slices.ContainsFunc(p.Steps, func(s rules.EffectStep) bool { return s.Do == do })
}

// canCarryPass reports whether a blow is a plain stroke of a one-handed sword.
func (b *Blow) canCarryPass() bool {
	return !b.Tossed && b.RangeStep == 0 && b.Technique == nil && b.Weapon.OneHandedSword()
}

// usualPasses is room for the passes that most hits open, which keeps a list of them off the heap.
const usualPasses = 8

// appendOpenPasses lists the known passes that a hit opens, highest tier first. A pass needs a hit by its tier's margin.
// If something else shuts it, the log says what.
func (a *Action) appendOpenPasses(open []*rules.Pass, b *Blow) []*rules.Pass {
	if len(b.By.Passes) == 0 || !a.tables.AllowsFencing() || !b.canCarryPass() {
		return nil
	}
	fencing := a.tables.Fencing
	for _, known := range b.By.Passes {
		pass := fencing.SharedPass(known.Name)
		if pass == nil || b.Roll.Margin() < fencing.Margin(pass.Tier, b.Weapon.Name) {
			continue
		}
		if why := a.whyPassIsShut(b, known, pass); why != "" {
			a.Log("%s is not open: %s.", pass.Name, why)
		} else {
			open = append(open, pass)
		}
	}
	slices.SortStableFunc(open, func(x, y *rules.Pass) int { return cmp.Compare(y.Tier, x.Tier) })
	return open
}

// PassChoice is a pass that a fighter knows, as it stands for one blow.
type PassChoice struct {
	rules.Pass
	// Margin is by how much the blow must hit to open it, and Refusal why no hit would.
	Margin  int
	Refusal string
}

// PassChoices lists the passes of a blow's maker, before the roll.
func (a *Action) PassChoices(b *Blow) []PassChoice {
	fencing := a.tables.Fencing
	var choices []PassChoice
	for _, known := range b.By.Passes {
		if pass, err := fencing.Pass(known.Name); err == nil {
			choices = append(choices, PassChoice{pass, fencing.Margin(pass.Tier, b.Weapon.Name), a.whyPassIsShut(b, known, &pass)})
		}
	}
	return choices
}

// NamePass gives the proper name of a pass that is asked for before the roll, and refuses one that the blow cannot open.
func (a *Action) NamePass(b *Blow, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	if entity.Fold(name) == NoPass {
		return NoPass, nil
	}
	pass, err := a.tables.Fencing.Pass(name)
	if err != nil {
		return "", err
	}
	for _, choice := range a.PassChoices(b) {
		switch {
		case choice.Name != pass.Name:
		case choice.Refusal != "":
			return "", Forbid("%s cannot be made: %s", pass.Name, choice.Refusal)
		default:
			return pass.Name, nil
		}
	}
	return "", Forbid("%s has not mastered %s", b.By.Name, pass.Name)
}

// whyPassIsShut says why a pass cannot be made with a blow, margin aside, or nothing if it can.
func (a *Action) whyPassIsShut(b *Blow, known KnownPass, pass *rules.Pass) string {
	switch {
	case !a.tables.AllowsFencing():
		return "passes do not work in an OSRIC melee unless the switch passes-in-osric is on"
	case !slices.Contains(known.Swords, b.Weapon.Name):
		return "it was learned on the " + explain.List(known.Swords, "or")
	case !b.canCarryPass():
		return "it takes a plain stroke of a one-handed sword"
	case b.At.Beast && !b.At.Armed():
		return "passes work only on humanoids and creatures with weapons"
	}
	for _, need := range pass.Needs {
		if why := a.whyNeedIsUnmet(b, need); why != "" {
			return why
		}
	}
	switch {
	case b.Granted && hasStep(pass, rules.DoMoreAttacks):
		return "an attack that a pass has granted can grant no more"
	case hasStep(pass, rules.DoSpendAttack) && !a.arena.HasAttackLeft(b.By):
		return "it takes a second attack, and there is none left"
	}
	return ""
}

func (a *Action) whyNeedIsUnmet(b *Blow, need string) string {
	f, foe := b.By, b.At
	switch {
	case need == "first-attack" && !b.First:
		return "it must be the round's first attack"
	case need == "second-weapon" && (!f.Main.Ready() || !f.Off.Ready()):
		return "it needs a weapon in each hand"
	case need == "foe-armed" && !foe.Armed():
		return "the foe has no weapon in hand"
	case need == "foe-one-weapon" && foe.Main.Holds() == foe.Off.Holds():
		return "it works on a foe with one weapon"
	case need == "cloak" && !f.Cloak.Whole:
		return "it needs a cloak"
	case need == "object" && a.scene.Bare:
		return "there is nothing within reach to seize"
	}
	return ""
}

// makePass does a pass's own damage, in place of the hit's, and then its steps. Onlookers see it, and may steal it.
func (a *Action) makePass(b *Blow, pass *rules.Pass) bool {
	f := b.By
	if a.Told() {
		a.Log("%s makes %s.", f.Name, pass.Name)
	}
	seen := PassUse{By: f.ID, Pass: pass.Name, Weapon: b.Weapon.Name}
	if !slices.Contains(a.traces.Used, seen) {
		a.traces.Used = append(slices.Clip(a.traces.Used), seen)
	}
	rule := pass.Damage
	if rule.Optional && !a.ChoosesFirst(f, "do damage too?", "With its damage", "For no damage") {
		rule.Dice = rules.NoDamage
	}
	hit := harm{headline: b.Event(MadePass).About(pass.Name), damage: a.RollBlowDamage(b, rule), deadly: isDeadly(pass)}
	return a.landThen(b, &hit, func(int) {
		a.ApplyEffect(Effect{By: f, On: b.At, Steps: pass.Steps, PassTier: pass.Tier, OnGrantedAttack: b.Granted})
	})
}
