package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Effect is the steps of a pass, a called shot, a technique or a spell, done by one fighter to another.
type Effect struct {
	By, On *Fighter
	Steps  []rules.EffectStep
	// PassTier is the tier of the pass that has the effect, or 0 if it is not a pass's.
	PassTier int
	// Rounds is how long after this round its conditions last, where a step does not say.
	Rounds int
	// HPToHeal, unless 0, is the hit points whose healing ends those conditions sooner.
	HPToHeal int
	// CountsThisRound counts the present round among the rounds that a step rolls.
	CountsThisRound bool
	// OnGrantedAttack marks the effect of an attack that was itself granted by one. It grants no more, so that a turn ends.
	OnGrantedAttack bool
	// InHeadline puts the conditions that it causes in the headline.
	InHeadline bool
	// Spell is set for a spell's, which was cast on so many Targets.
	Spell   *roster.KnownSpell
	Targets int
}

// ApplyEffect runs an effect's steps in order, until the victim makes a check or dies.
func (a *Action) ApplyEffect(e Effect) { a.applyToAll(e, []*victim{{Fighter: e.On}}) }

// inflict puts a condition on a fighter as a step of an effect would.
func (a *Action) inflict(by, on *Fighter, condition string, rounds int) {
	a.ApplyEffect(Effect{By: by, On: on, Rounds: rounds, Steps: []rules.EffectStep{{Do: rules.DoCondition, Condition: condition}}})
}

// resists rolls a step's check, where that is none of the sheet's saving throws.
func (a *Action) resists(e Effect, step rules.EffectStep) bool {
	penalty := e.checkModifier(step)
	switch step.Against {
	case "shock":
		return a.RollPercent(e.On, "system shock", a.Core.SystemShock.At(e.On.Con))
	case "death":
		target := e.deathSaveTarget()
		a.Log("The level-based save needs %s.", target)
		return a.SaveNeeding(e.On, "level-based save", target.Total(), penalty.Join(e.On.saveModifiers(a.Core, Save{Against: e.By})))
	}
	score := e.On.AbilityScore(a.Core, step.Against)
	return a.Check(e.On, score[0].Label+" check", score.Join(penalty))
}

// deathSaveTarget is what the victim must roll against a killing stroke. Against a pass that is the level-based save,
// which no source gives, so this is Muster's default.
func (e Effect) deathSaveTarget() explain.Sum {
	target := explain.Of("against paralysis", e.On.Saves[Paralysis])
	switch {
	case e.PassTier == 0:
		return target
	case e.On.DeathSave != 0:
		return explain.Of("as the GM set it", e.On.DeathSave)
	}
	return target.Add("for the difference in levels (Muster's default)", e.By.Level-e.On.Level)
}

func (a *Action) applyStep(e Effect, step rules.EffectStep) {
	target, other := e.On, e.By
	if step.Self {
		target, other = e.By, e.On
	}
	switch step.Do {
	case rules.DoCondition:
		a.applyConditionStep(e, step, target, other)
	case rules.DoNote:
		a.Log("%s %s.", e.By.Name, step.Text)
		a.Show(e.By.Event(flourished).About(step.Text))
	case rules.DoDisarmBoth:
		a.strikeAway(target, &target.Off)
		fallthrough
	case rules.DoDisarm:
		a.strikeAway(target, target.LeadingHand())
	case rules.DoBreak:
		a.crushWeapon(target)
	case rules.DoKnockdown:
		if e.InHeadline && target.canBeKnockedDown(a.Core) {
			a.AddToHeadline(target.Event(KnockedDown))
		}
		a.knockDownInSight(target)
	case rules.DoPush:
		a.Log("%s is driven back %d steps.", target.Name, a.Roll(e.By, "steps driven back", "", step.Dice))
		a.Show(target.Event(drivenBack))
		a.DriveBack(target)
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
		wasFighting := target.Fate == ""
		a.frighten(target, Fled, e.PassTier)
		if d := a.stepDice(e, step); wasFighting && target.Fate != "" && !d.IsZero() {
			a.noteReturn(target, a.Roll(e.By, "rounds of flight", "", d))
		}
	case rules.DoSurrender:
		a.frighten(target, Yielded, e.PassTier)
	case rules.DoDoom:
		target.Fate = Dying
		target.Countdown = &Countdown{Left: a.Roll(target, "rounds to live", "", step.Dice), Unit: InRounds}
		a.Log("%s can fight no more, and dies in %s without cure serious wounds or better.", target.Name, target.Countdown)
		a.Show(target.Event(mortallyHurt))
	case rules.DoBleed:
		target.Countdown = &Countdown{Left: a.Roll(target, "hours to live", "", step.Dice), Unit: InHours}
		a.Log("%s bleeds to death in %s unless healed.", target.Name, target.Countdown)
		a.Show(target.Event(mortallyHurt))
	case rules.DoMoreAttacks:
		a.grantAttacks(e, step)
	case rules.DoSpendAttack:
		a.arena.AddAttacks(e.By, -1)
	case rules.DoEnd:
		a.EndCondition(target, step.Condition)
	case rules.DoDispel:
		a.dispel(e, target)
	}
}

func (a *Action) grantAttacks(e Effect, step rules.EffectStep) {
	if e.OnGrantedAttack {
		return
	}
	attacks := a.Roll(e.By, "extra attacks", "", step.Dice)
	a.Log("%s has %s at once.", e.By.Name, explain.Count(attacks, "more attack", "more attacks"))
	a.Show(e.By.Event(pressedAttack))
	a.arena.AddAttacks(e.By, max(attacks, 0))
}

// roundsToSpoilTurn is for how many rounds after this one a condition must last to spoil one turn:
// this round's if that is still to come, or else the next round's.
func (a *Action) roundsToSpoilTurn(f *Fighter) int {
	if a.arena.HasYetToAttack(f) {
		return 0
	}
	return 1
}

func (a *Action) applyConditionStep(e Effect, step rules.EffectStep, target, other *Fighter) {
	id := step.Condition
	if id == rules.Stunned {
		id = a.tables.Stun(e.PassTier > 0)
	}
	if e.Spell != nil {
		a.addSpellCondition(e, step, target, id)
		return
	}
	kind := a.Core.SharedCondition(id)
	rounds := e.Rounds
	if d := a.stepDice(e, step); !d.IsZero() {
		rounds = a.Roll(e.By, "rounds", "", d)
		if e.CountsThisRound {
			rounds--
		}
	}
	if step.PerLevels > 0 && step.EachLevel.IsZero() {
		rounds += e.By.KungFuLevel() / step.PerLevels
	}
	if kind.Ends == rules.EndsAfterTurn {
		rounds = a.roundsToSpoilTurn(target)
	}

	if slices.Contains(kind.Traits, rules.Pinned) || slices.Contains(kind.Traits, rules.Locked) {
		engage(a.Core, target, other)
	}
	wasArmed := target.Main.Holds()
	before := append(make([]Condition, 0, 4), target.Conditions...)
	a.AddCondition(target, id, a.rollStacks(e, step), rounds)
	if a.Told() {
		a.showConditionsGained(target, before, e.InHeadline)
	}
	if i := target.conditionIndex(id); i >= 0 {
		target.Conditions[i].HPToHeal += e.HPToHeal
	}
	if slices.Contains(kind.Traits, rules.StrikesFirst) || slices.Contains(kind.Traits, rules.Parries) {
		target.Leads = other.ID
	}
	if wasArmed && !target.Main.Holds() {
		a.noteDisarmed(target)
	}
}

func (a *Action) showConditionsGained(f *Fighter, before []Condition, inHeadline bool) {
	for _, gained := range f.conditionsGained(a.Core, before) {
		if inHeadline {
			gained.Kind = Afflicted
			a.AddToHeadline(gained)
		} else {
			a.Show(gained)
		}
	}
}

// rollStacks is how often a step adds its condition.
func (a *Action) rollStacks(e Effect, step rules.EffectStep) int {
	if step.Times.IsZero() {
		return 1
	}
	return a.Roll(e.By, "number of "+explain.Lower(a.Core.Condition(step.Condition).Name), "", step.Times)
}

// frighten has a fighter flee or, if cornered, surrender. Against a pass, a PC or a stubborn NPC may fight on in fear.
func (a *Action) frighten(f *Fighter, fate Fate, passTier int) {
	if f.Fate != "" {
		return
	}
	if t, immune := f.UsableTechnique(a.tables, rules.UseFortress); immune {
		a.Log("%s has %s, and feels no fear.", f.Name, t.Name)
		return
	}
	verb := "flee"
	if a.scene.Cornered || fate == Yielded {
		fate, verb = Yielded, "surrender"
	}
	mayChoose := passTier > 0 && (f.Player || f.Stubborn || f.Fanatic)
	if mayChoose && a.ChoosesFirst(f, "fear takes hold", "Fight on, afraid", explain.Capital(verb)) {
		a.AddCondition(f, "afraid", passTier, 0)
		return
	}
	f.Fate = fate
	a.Log("%s %ss.", f.Name, verb)
	a.Show(f.Event(GaveUp).About(string(fate)))
}

// knockDownInSight is KnockDown where no headline tells of it.
func (a *Action) knockDownInSight(f *Fighter) {
	if f.canBeKnockedDown(a.Core) {
		a.Show(f.Event(KnockedDown))
		a.KnockDown(f)
	}
}

func (f *Fighter) canBeKnockedDown(core *rules.D20) bool {
	return f.Fate == "" && !f.HasTrait(core, rules.Prone)
}

// KnockDown makes a standing fighter prone, and takes anyone out of the saddle.
func (a *Action) KnockDown(f *Fighter) {
	f.Mount = ""
	if f.canBeKnockedDown(a.Core) {
		a.AddCondition(f, "prone", 1, 0)
		a.hitGround(f)
	}
}
