package d20

import (
	"fmt"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Field is the game that an effect happens in. It decides what a few deeds mean there.
type Field interface {
	// Floored, Pushed and Disarmed follow a deed done to a fighter by their foe.
	Floored(f *Fighter)
	Pushed(f *Fighter)
	Disarmed(f *Fighter)
	// Cowed has a fighter flee or surrender, or fight on in fear of some strength.
	Cowed(f *Fighter, fate Fate, strength int)
	// Hasten gives a fighter more attacks at once or, for -1, takes one away.
	Hasten(f *Fighter, attacks int)
	// Waiting reports whether a fighter has yet to attack this round.
	Waiting(f *Fighter) bool
	// DeathSave is what a fighter must roll against a killing stroke.
	DeathSave(f, by *Fighter) explain.Sum
}

// Effect is steps being worked by one fighter on another.
type Effect struct {
	By, On *Fighter
	Steps  []rules.EffectStep
	// Strength is how frightening it is. Rounds is how long after this one
	// its conditions last, where a step does not say.
	Strength, Rounds int
	// Blood, unless 0, is the hit points whose healing ends those conditions sooner.
	Blood int
	// Early counts the present round among the rounds that a step rolls.
	Early bool
}

// Work runs an effect's steps in order, until the victim makes a check.
func (b *Action) Work(e Effect, field Field) {
	for _, step := range e.Steps {
		if e.On.Fate == Dead || step.Do == rules.DoCheck && b.resists(e, step, field) {
			return
		}
		if !step.IfFoeWaiting || field.Waiting(e.On) {
			b.do(e, step, field)
		}
	}
}

func (b *Action) resists(e Effect, step rules.EffectStep, field Field) bool {
	f, penalty := e.On, explain.Sum{}.Add("for the pass", step.Modifier)
	switch step.Against {
	case "paralysis":
		return b.Save(f, "save against paralysis", penalty)
	case "shock":
		return b.Chance(f, "system shock", b.rules.SystemShock.At(f.Con))
	case "death":
		target := field.DeathSave(f, e.By)
		b.Tell("The level-based save needs %s.", target)
		return b.SaveAgainst(f, "level-based save", target.Total(), penalty.Add("heat", f.Heat))
	}
	score := f.Score(b.rules, step.Against)
	return b.Check(f, score[0].Label+" check", score.Join(penalty))
}

func (b *Action) do(e Effect, step rules.EffectStep, field Field) {
	f := e.On
	if step.Self {
		f = e.By
	}
	switch step.Do {
	case rules.DoCondition:
		rounds := e.Rounds
		if !step.Dice.IsZero() {
			rounds = b.Roll(e.By, "rounds", "", step.Dice) - count(e.Early)
		}
		if step.PerLevels > 0 {
			rounds += e.By.Level / step.PerLevels
		}
		if b.rules.Condition(step.Condition).Ends == rules.EndsAfterTurn {
			rounds = count(!field.Waiting(f))
		}
		armed := f.Main.Holds()
		b.Suffer(f, step.Condition, 1, rounds)
		if i := f.find(step.Condition); i >= 0 {
			f.Conditions[i].Blood += e.Blood
		}
		if armed && !f.Main.Holds() {
			field.Disarmed(f)
		}
	case rules.DoNote:
		b.Tell("%s %s.", e.By.Name, step.Text)
	case rules.DoDisarmBoth:
		b.Disarm(f, &f.Off, Dropped, field)
		fallthrough
	case rules.DoDisarm:
		b.Disarm(f, f.Foremost(), Dropped, field)
	case rules.DoBreak:
		b.Crush(f, field)
	case rules.DoKnockdown:
		b.Floor(f, field)
	case rules.DoPush:
		b.Tell("%s is driven back %d steps.", f.Name, b.Roll(e.By, "steps driven back", "", step.Dice))
		field.Pushed(f)
	case rules.DoKnockout:
		f.Fate = Senseless
		b.Tell("%s falls senseless.", f.Name)
	case rules.DoKill:
		b.Kill(f)
	case rules.DoHalve:
		if f.HP > 0 {
			f.HP = explain.Up(f.HP, 2)
			b.Tell("The hit points of %s are halved, to %d.", f.Name, f.HP)
		}
	case rules.DoFlee, rules.DoSurrender:
		if f.Fate == "" {
			field.Cowed(f, map[rules.Deed]Fate{rules.DoFlee: Fled, rules.DoSurrender: Yielded}[step.Do], e.Strength)
		}
	case rules.DoDoom:
		f.Fate, f.Countdown = Dying, &Countdown{b.Roll(f, "rounds to live", "", step.Dice), "round"}
		b.Tell("%s can fight no more, and dies in %s without cure serious wounds or better.", f.Name, f.Countdown)
	case rules.DoBleed:
		f.Countdown = &Countdown{b.Roll(f, "hours to live", "", step.Dice), "hour"}
		b.Tell("%s bleeds to death in %s unless healed.", f.Name, f.Countdown)
	case rules.DoMoreAttacks:
		attacks := b.Roll(e.By, "extra attacks", "", step.Dice)
		b.Tell("%s has %s at once.", e.By.Name, explain.Count(attacks, "more attack", "more attacks"))
		field.Hasten(e.By, attacks)
	case rules.DoSpendAttack:
		field.Hasten(e.By, -1)
	}
}

// Foremost is the hand that a foe's blade meets: the main one, unless only the other holds a weapon.
func (f *Fighter) Foremost() *Hand {
	if !f.Main.Holds() && f.Off.Holds() {
		return &f.Off
	}
	return &f.Main
}

// Disarm takes a weapon out of a fighter's hand, if there is one in it.
func (b *Action) Disarm(f *Fighter, h *Hand, to Grip, field Field) {
	if !h.Holds() {
		return
	}
	h.Grip = to
	b.Tell("The %s of %s is %s.", h.Weapon.Name, f.Name, to)
	if h == &f.Main || f.Main.Weapon.Name == "" {
		field.Disarmed(f)
	}
}

// Crush has a fighter's weapon save against a crushing blow, or break.
func (b *Action) Crush(f *Fighter, field Field) {
	if h := f.Foremost(); h.Holds() && !b.SaveAgainst(f, fmt.Sprintf("the %s against a crushing blow", h.Weapon.Name), b.rules.CrushingMetal, nil) {
		b.Disarm(f, h, Broken, field)
	}
}

// Floor knocks a fighter down.
func (b *Action) Floor(f *Fighter, field Field) {
	if f.Fate == "" && !f.Has(b.rules, rules.Prone) {
		b.Suffer(f, "prone", 1, 0)
		field.Floored(f)
	}
}

// Stagger tests whether a blow takes a fighter off their feet: by the
// weapon's knockdown die if there is one to roll, or because they were unsteady.
func (b *Action) Stagger(by, f *Fighter, knockdownDie, damage int, unsteady bool, field Field) {
	m := b.rules
	if f.Fate != "" || f.Has(m, rules.Prone) {
		return
	}
	if need := m.Knockdown[f.Size]; knockdownDie >= need && b.Roll(by, "knockdown", fmt.Sprintf("%d or over", need), dice.D(knockdownDie)) >= need {
		if f.Has(m, rules.Lame) || !b.Save(f, "save against the knockdown", f.Modifiers(m, func(c rules.Condition) int { return c.Dex })) {
			b.Floor(f, field)
			return
		}
	}
	if unsteady && damage > m.UnsteadyOver && !b.Check(f, "DEX check to stay up", f.Score(m, "dex")) {
		b.Floor(f, field)
	}
}
