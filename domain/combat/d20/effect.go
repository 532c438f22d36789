package d20

import (
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Engine is the duel or melee in which an effect happens. It decides what some steps mean in its own order of play.
type Engine interface {
	// OnKnockdown, OnPush and OnDisarm are called after that has been done to a fighter.
	OnKnockdown(f *Fighter)
	OnPush(f *Fighter)
	OnDisarm(f *Fighter)
	// Frighten has a fighter flee or surrender, or fight on with some stacks of fear.
	Frighten(f *Fighter, fate Fate, fear int)
	// AddAttacks gives a fighter more attacks at once or, for -1, takes one away.
	AddAttacks(f *Fighter, attacks int)
	HasYetToAttack(f *Fighter) bool
	// DeathSaveTarget is what a fighter must roll against a killing stroke.
	DeathSaveTarget(f, by *Fighter) explain.Sum
}

// Effect is the steps of a pass, a called shot or a technique, done by one fighter to another.
type Effect struct {
	By, On *Fighter
	Steps  []rules.EffectStep
	// Fear is the stacks of fear for a victim who should flee but fights on.
	Fear int
	// Rounds is how long after this round its conditions last, where a step does not say.
	Rounds int
	// HPToHeal, unless 0, is the hit points whose healing ends those conditions sooner.
	HPToHeal int
	// CountsThisRound counts the present round among the rounds that a step rolls.
	CountsThisRound bool
	// OnGrantedAttack marks the effect of an attack that was itself granted by one. It grants no more, so that a turn ends.
	OnGrantedAttack bool
}

// ApplyEffect runs an effect's steps in order, until the victim makes a check or dies.
func (a *Action) ApplyEffect(e Effect, engine Engine) {
	for _, step := range e.Steps {
		if e.On.Fate == Dead || step.Do == rules.DoCheck && a.resists(e, step, engine) {
			return
		}
		if !step.IfFoeWaiting || engine.HasYetToAttack(e.On) {
			a.applyStep(e, step, engine)
		}
	}
}

func (a *Action) resists(e Effect, step rules.EffectStep, engine Engine) bool {
	penalty := explain.Sum{}.Add("for the pass", step.Modifier)
	switch step.Against {
	case "paralysis":
		return a.SaveVsParalysis(e.On, "save against paralysis", penalty)
	case "shock":
		return a.RollPercent(e.On, "system shock", a.Core.SystemShock.At(e.On.Con))
	case "death":
		target := engine.DeathSaveTarget(e.On, e.By)
		a.Log("The level-based save needs %s.", target)
		return a.SaveNeeding(e.On, "level-based save", target.Total(), penalty.Add("heat", e.On.Heat))
	}
	score := e.On.AbilityScore(a.Core, step.Against)
	return a.Check(e.On, score[0].Label+" check", score.Join(penalty))
}

func (a *Action) applyStep(e Effect, step rules.EffectStep, engine Engine) {
	target := e.On
	if step.Self {
		target = e.By
	}
	switch step.Do {
	case rules.DoCondition:
		a.applyConditionStep(e, step, target, engine)
	case rules.DoNote:
		a.Log("%s %s.", e.By.Name, step.Text)
		a.Show(e.By.Event(flourished).About(step.Text))
	case rules.DoDisarmBoth:
		a.strikeAway(target, &target.Off, engine)
		fallthrough
	case rules.DoDisarm:
		a.strikeAway(target, target.LeadingHand(), engine)
	case rules.DoBreak:
		a.CrushWeapon(target, engine)
	case rules.DoKnockdown:
		a.knockDownInSight(target, engine)
	case rules.DoPush:
		a.Log("%s is driven back %d steps.", target.Name, a.Roll(e.By, "steps driven back", "", step.Dice))
		a.Show(target.Event(drivenBack))
		engine.OnPush(target)
	case rules.DoKnockout:
		a.knockOut(target)
	case rules.DoKill:
		a.Kill(target)
	case rules.DoHalve:
		if target.HP > 0 {
			target.HP = explain.DivUp(target.HP, 2)
			a.Log("The hit points of %s are halved, to %d.", target.Name, target.HP)
			a.Show(target.Event(badlyHurt))
		}
	case rules.DoFlee:
		if target.Fate == "" {
			engine.Frighten(target, Fled, e.Fear)
		}
	case rules.DoSurrender:
		if target.Fate == "" {
			engine.Frighten(target, Yielded, e.Fear)
		}
	case rules.DoDoom:
		target.Fate = Dying
		target.Countdown = &Countdown{Left: a.Roll(target, "rounds to live", "", step.Dice), Unit: "round"}
		a.Log("%s can fight no more, and dies in %s without cure serious wounds or better.", target.Name, target.Countdown)
		a.Show(target.Event(mortallyHurt))
	case rules.DoBleed:
		target.Countdown = &Countdown{Left: a.Roll(target, "hours to live", "", step.Dice), Unit: "hour"}
		a.Log("%s bleeds to death in %s unless healed.", target.Name, target.Countdown)
		a.Show(target.Event(mortallyHurt))
	case rules.DoMoreAttacks:
		if e.OnGrantedAttack {
			return
		}
		attacks := a.Roll(e.By, "extra attacks", "", step.Dice)
		a.Log("%s has %s at once.", e.By.Name, explain.Count(attacks, "more attack", "more attacks"))
		a.Show(e.By.Event(pressedAttack))
		engine.AddAttacks(e.By, attacks)
	case rules.DoSpendAttack:
		engine.AddAttacks(e.By, -1)
	}
}

func (a *Action) applyConditionStep(e Effect, step rules.EffectStep, target *Fighter, engine Engine) {
	rounds := e.Rounds
	if !step.Dice.IsZero() {
		rounds = a.Roll(e.By, "rounds", "", step.Dice)
		if e.CountsThisRound {
			rounds--
		}
	}
	if step.PerLevels > 0 {
		rounds += e.By.Level / step.PerLevels
	}
	if a.Core.Condition(step.Condition).Ends == rules.EndsAfterTurn {
		// It spoils one turn: this round's if that is still to come, or else the next round's.
		rounds = 1
		if engine.HasYetToAttack(target) {
			rounds = 0
		}
	}
	wasArmed := target.Main.Holds()
	before := slices.Clone(target.Conditions)
	a.AddCondition(target, step.Condition, 1, rounds)
	for _, gained := range target.ConditionsGained(a.Core, before) {
		a.Show(gained)
	}
	if i := target.conditionIndex(step.Condition); i >= 0 {
		target.Conditions[i].HPToHeal += e.HPToHeal
	}
	if wasArmed && !target.Main.Holds() {
		engine.OnDisarm(target)
	}
}

// Disarm takes a weapon out of a fighter's hand, if there is one in it.
func (a *Action) Disarm(f *Fighter, h *Hand, to Grip, engine Engine) {
	if !h.Holds() {
		return
	}
	h.Grip = to
	a.Log("The %s of %s is %s.", h.Weapon.Name, f.Name, to)
	if h == &f.Main || f.Main.Weapon.Name == "" {
		engine.OnDisarm(f)
	}
}

// strikeAway is Disarm where no headline tells of it.
func (a *Action) strikeAway(f *Fighter, h *Hand, engine Engine) {
	if h.Holds() {
		a.Show(f.Event(lostWeapon).About(h.Weapon.Name))
		a.Disarm(f, h, Dropped, engine)
	}
}

// CrushWeapon has a fighter's weapon save against a crushing blow, or break.
func (a *Action) CrushWeapon(f *Fighter, engine Engine) {
	h := f.LeadingHand()
	if h.Holds() && !a.SaveNeeding(f, "the "+h.Weapon.Name+" against a crushing blow", a.Core.CrushingMetal, nil) {
		a.Show(f.Event(brokenWeapon).About(h.Weapon.Name))
		a.Disarm(f, h, Broken, engine)
	}
}

// knockDownInSight is KnockDown where no headline tells of it.
func (a *Action) knockDownInSight(f *Fighter, engine Engine) {
	if f.canBeKnockedDown(a.Core) {
		a.Show(f.Event(KnockedDown))
		a.KnockDown(f, engine)
	}
}

func (f *Fighter) canBeKnockedDown(core *rules.D20) bool {
	return f.Fate == "" && !f.HasTrait(core, rules.Prone)
}

// KnockDown makes a standing fighter prone.
func (a *Action) KnockDown(f *Fighter, engine Engine) {
	if f.canBeKnockedDown(a.Core) {
		a.AddCondition(f, "prone", 1, 0)
		engine.OnKnockdown(f)
	}
}

// CheckKnockdown tests whether a blow takes a fighter off their feet. A weapon's knockdown die that reaches the figure
// for their size calls for a save, which the lame cannot make. A heavy blow on the unsteady calls for a Dexterity check.
func (a *Action) CheckKnockdown(by, f *Fighter, die, damage int, unsteady bool, engine Engine) {
	if !f.canBeKnockedDown(a.Core) {
		return
	}
	need := a.Core.Knockdown[f.Size]
	if die > 1 && die >= need && a.Roll(by, "knockdown", fmt.Sprintf("%d or over", need), dice.D(die)) >= need {
		if f.HasTrait(a.Core, rules.Lame) || !a.SaveVsParalysis(f, "save against the knockdown", f.dexModifiers(a.Core)) {
			a.knockDownInSight(f, engine)
			return
		}
	}
	if unsteady && damage > a.Core.UnsteadyOver && !a.CheckAbility(f, "dex", "to stay up") {
		a.knockDownInSight(f, engine)
	}
}
